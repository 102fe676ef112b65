// WordPress adds "#?secret=…" to the address of whatever it embeds.
const withoutSecret = (fragment) => fragment.replace(/(^|#)\?secret=\w*/g, "");
