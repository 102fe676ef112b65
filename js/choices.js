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
    for (const group of form.querySelectorAll("fieldset")) group.classList.remove("tapped", "hastened");
    for (const input of form.querySelectorAll("[type=radio], [type=checkbox]")) {
      if (String(choices[input.name]).split(" ").includes(input.value)) input.checked = true;
    }
    for (const input of form.querySelectorAll("[inputmode=decimal]")) input.value = choices[input.name] ?? input.value;
  }

  // Against a friend on another device, hands start dealt and armies placed. What the player has
  // tapped stays. The first choice of each group is the slow one.
  document.addEventListener("change", ({ target }) => {
    const form = target.closest("[data-quick]");
    if (!form) return;
    if (target.name !== "opponent") return target.closest("fieldset")?.classList.add("tapped");
    const isRemote = form.dataset.remote.split(" ").includes(target.value);
    for (const [name, value] of new URLSearchParams(form.dataset.quick)) {
      const group = form.elements[name];
      const holder = group[0].closest("fieldset").classList;
      if (holder.contains("tapped")) continue;
      if (isRemote && group[0].checked) {
        group.value = value;
        holder.add("hastened");
      } else if (!isRemote && holder.contains("hastened")) {
        group[0].checked = true;
        holder.remove("hastened");
      }
    }
  });

  return { restore };
})();
