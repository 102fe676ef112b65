// Sets each set-up form to the choices that were last made in it.
// It is not in Python, because a form can be used before Python has started.
const lastChoices = (() => {
  const applied = new WeakMap();

  function restore(form) {
    let choices;
    try {
      const settings = JSON.parse(localStorage.getItem("candlebre:settings"));
      choices = { ...settings.set_ups?.[form.elements.new.value] };
      if (settings.face_to_face) choices.face = "1";
    } catch {
      return; // Nothing is stored, or storage is refused.
    }
    // What has been tapped since then stays, as after a look at the rules.
    if (applied.get(form) === JSON.stringify(choices)) return;
    applied.set(form, JSON.stringify(choices));
    form.reset();
    for (const input of form.querySelectorAll("[type=radio], [type=checkbox]")) {
      if (String(choices[input.name]).split(" ").includes(input.value)) input.checked = true;
    }
  }

  return { restore };
})();
