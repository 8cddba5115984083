<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="hypot" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="hypot-course">
    <organization identifier="hypot-course">
      <title>Hypot: length, distance and direction</title>
      <item identifier="hypot-item" identifierref="hypot-lesson" isvisible="true">
        <title>Length, distance and direction</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="hypot-lesson" type="webcontent" adlcp:scormtype="sco" href="index.html">
      {% for name in files %}
      <file href="{{ name }}"/>
      {% endfor %}
    </resource>
  </resources>
</manifest>
