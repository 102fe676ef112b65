// Play on a poster leads to the games, with whatever the poster's own address asked for.
(() => {
  const play = document.querySelector("a");
  const target = new URL(play.href);
  target.search = location.search;
  target.hash = withoutSecret(location.hash.slice(1)) || target.hash;
  play.href = target;
  document.querySelector("header p").textContent = candlebreLanguage.say("blurb");
  play.querySelector("span").textContent = candlebreLanguage.say("play");
  if (parent === window) return;
  // A frame shares its history with its host, so it must not add to it.
  play.addEventListener("click", (event) => {
    event.preventDefault();
    location.replace(target);
  });
})();
