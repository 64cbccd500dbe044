/// The report's script, which shows the scene, the charts and the log as they are at the scrubber's time.
enum PageScript {
  static let text: String = [setUp, views, time, controls, reasons, "show(end);"].joined(separator: "\n")

  private static let setUp: String = """
    const all = selector => [...document.querySelectorAll(selector)];
    const numbers = text => text.split(" ").map(Number);
    const [scrubber, clock, play, reason, views, hit] =
      ["scrubber", "clock", "play", "reason", "views", "hit"].map(id => document.getElementById(id));
    const film = JSON.parse(document.getElementById("film").textContent);
    const end = Number(scrubber.max), rows = all("tr[data-from]"), figures = [...views.children];
    const fingers = all(".finger").map(group => ({
      group, times: numbers(group.dataset.times), points: group.querySelector(".route").getAttribute("points").split(" "),
    }));
    const charts = all(".chart").map(row => ({ row, times: numbers(row.dataset.times), values: numbers(row.dataset.values) }));
    const moments = [rows.map(row => Number(row.dataset.from)), fingers.map(f => f.times), film.shots.map(s => s.time)];
    const instants = [...new Set([0, end, ...moments.flat(2)])].filter(t => t <= end).sort((a, b) => a - b);
    """

  private static let views: String = """
    let shownOrder = null;
    function showViews(time) {
      const outlines = new Map();
      let order = [];
      for (const shot of film.shots) {
        if (shot.time > time) break;
        order = shot.order ?? order;
        for (const [figure, ...outline] of shot.outlines) outlines.set(figure, outline);
      }
      if (order !== shownOrder) views.replaceChildren(...order.map(figure => figures[figure]));
      shownOrder = order;
      const hitView = String(film.hits.findLast(([from]) => from <= time)?.[1]);
      hit.setAttribute("points", "");
      for (const figure of order) {
        const [points, origin] = outlines.get(figure), [shape, caption] = figures[figure].children;
        shape.setAttribute("points", points);
        if (figures[figure].dataset.view === hitView) hit.setAttribute("points", points);
        caption?.classList.toggle("off", !origin);
        if (caption && origin) { caption.setAttribute("x", origin[0]); caption.setAttribute("y", origin[1]); }
      }
    }
    """

  private static let time: String = """
    function showFinger({ group, times, points }, time) {
      const count = times.filter(t => t <= time).length, tip = group.querySelector(".tip");
      const [x, y] = points[Math.max(0, count - 1)].split(",");
      group.querySelector(".done").setAttribute("points", points.slice(0, count).join(" "));
      group.classList.toggle("lifted", time >= times.at(-1));
      tip.classList.toggle("off", count === 0);
      tip.setAttribute("cx", x);
      tip.setAttribute("cy", y);
    }
    function showChart({ row, times, values }, time) {
      const index = Math.max(0, times.findLastIndex(t => t <= time));
      row.querySelector("output").textContent = values[index].toFixed(1);
      row.classList.toggle("moving", index > 0 && time - times[index] < 17000);
    }
    function show(time) {
      scrubber.value = time;
      clock.textContent = (time / 1e6).toFixed(3) + " s";
      scrubber.setAttribute("aria-valuetext", clock.textContent);
      document.documentElement.style.setProperty("--at", 100 * time / end + "%");
      for (const row of rows) row.classList.toggle("later", Number(row.dataset.from) > time);
      showViews(time);
      for (const finger of fingers) showFinger(finger, time);
      for (const chart of charts) showChart(chart, time);
    }
    """

  private static let controls: String = """
    let started = null;
    function stop() { started = null; play.textContent = "Play"; }
    function frame() {
      if (started === null) return;
      const time = Math.min(end, Math.round((performance.now() - started) * 500));
      show(time);
      if (time < end) requestAnimationFrame(frame); else stop();
    }
    play.addEventListener("click", () => {
      if (started !== null) return stop();
      started = performance.now() - (scrubber.valueAsNumber < end ? scrubber.valueAsNumber / 500 : 0);
      play.textContent = "Pause";
      frame();
    });
    scrubber.addEventListener("input", () => { stop(); show(scrubber.valueAsNumber); });
    scrubber.addEventListener("keydown", event => {
      const now = scrubber.valueAsNumber, way = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 }[event.key];
      if (!way) return;
      event.preventDefault();
      stop();
      show((way > 0 ? instants.find(t => t > now) : instants.findLast(t => t < now)) ?? now);
    });
    for (const { row } of charts) {
      const point = isOn => figures.forEach(f => f.classList.toggle("pointed", isOn && f.dataset.view === row.dataset.view));
      row.addEventListener("mouseenter", () => point(true));
      row.addEventListener("mouseleave", () => point(false));
    }
    """

  private static let reasons: String = """
    function showSource(link) {
      for (const block of all(".source")) block.classList.toggle("shown", "#" + block.id === link?.getAttribute("href"));
    }
    function explain(item) {
      const links = [...document.getElementById(item.dataset.record)?.querySelectorAll("a") ?? []];
      reason.replaceChildren(item.title, ...links.map(link => link.cloneNode(true)));
      showSource(links[0]);
    }
    document.addEventListener("click", event => {
      const link = event.target.closest("a"), row = link?.closest("tr");
      if (!link) return;
      event.preventDefault();
      if (row) reason.textContent = `${row.cells[0].textContent} s, ${row.cells[2].textContent}: ${row.cells[3].textContent}`;
      showSource(link);
      reason.scrollIntoView({ block: "nearest" });
    });
    for (const item of all("[data-time]")) {
      for (const name of ["mouseenter", "focus"]) item.addEventListener(name, () => explain(item));
      item.addEventListener("click", () => show(Number(item.dataset.time)));
      item.addEventListener("keydown", event => {
        if (event.key === "Enter" || event.key === " ") { event.preventDefault(); item.click(); }
      });
    }
    all(".mark.ended").slice(0, 1).forEach(explain);
    """
}
