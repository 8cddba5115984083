// Where things are, as the build wrote it on the page's script tag.
const { page, root, runtime, app, bytes, scorm, lesson = "" } = document.currentScript.dataset;
const absolute = (path) => new URL(path, location.href).href;

export const site = {
  page,
  lesson,
  root: absolute(root),
  runtime: absolute(runtime),
  app: absolute(app),
  bytes: Number(bytes),
  scorm: scorm !== undefined,
};
