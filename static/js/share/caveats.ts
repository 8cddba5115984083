// What will not travel with a link or an embed code.
import { tr } from "../tr.ts";

const OWN_COMPUTER = /^(|localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/;
const OWN_NETWORK = /^(10(\.\d+){3}|192\.168(\.\d+){2}|172\.(1[6-9]|2\d|3[01])(\.\d+){2}|.*\.local)$/;

export function caveats({ root, scorm }: { root: string; scorm: boolean }, edited: boolean): string[] {
  const { hostname } = new URL(root);
  return [
    edited && tr("Your edit to the math does not travel with this. Others will see the lesson's own math."),
    scorm &&
      tr(
        "This address is inside a SCORM package. It may need a login to the course, and stop working when the package is replaced. For one that lasts, copy it from a hosted site.",
      ),
    OWN_COMPUTER.test(hostname) &&
      tr(
        "This address works only on this computer. For one that students can open, put the site on a web server and copy it from there.",
      ),
    OWN_NETWORK.test(hostname) &&
      tr("This address works only on this network, so students may not reach it from home."),
  ].filter((note) => note !== false);
}
