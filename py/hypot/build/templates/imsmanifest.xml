<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="{{ id }}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="{{ id }}-course">
    <organization identifier="{{ id }}-course">
      <title>{{ title }}</title>
      <item identifier="{{ id }}-item" identifierref="{{ id }}-lesson" isvisible="true">
        <title>{{ title }}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="{{ id }}-lesson" type="webcontent" adlcp:scormtype="sco" href="index.html">
      {% for name in files %}
      <file href="{{ name|urlencode }}"/>
      {% endfor %}
    </resource>
  </resources>
</manifest>
