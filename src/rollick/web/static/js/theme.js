// A classic script, so that it runs before the first paint and no light page flashes at night.
{
  const night = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    let chosen = null;
    try {
      chosen = JSON.parse(localStorage.getItem("rollick.theme") ?? "null");
    } catch {
      // Storage is switched off, so the system's choice stands.
    }
    document.documentElement.dataset.theme = chosen ?? (night.matches ? "dark" : "light");
  };
  night.addEventListener("change", apply);
  apply();
}
