/// The report's style sheet. It is compiled in, so that the program needs no resource bundle.
enum PageStyle {
  static let text: String = """
    :root { color-scheme: light dark; --page: #fff; --ink: #1c2026; --soft: #5d6672; --line: #d5dae1; --panel: #f4f6f8;
      --possible: #c9d0d9; --waiting: #e2a400; --active: #1a8547; --out: #cf2e2e; --accent: #0a63d6; --at: 100%; }
    @media (prefers-color-scheme: dark) { :root { --page: #15181c; --ink: #e7eaee; --soft: #9ba5b1; --line: #343b44;
      --panel: #1e2329; --possible: #4a535e; --waiting: #f0bb2e; --active: #43c47c; --out: #ff7070; --accent: #5aa5ff; } }
    * { box-sizing: border-box; }
    body { margin: 0 auto; padding: 16px 24px; max-width: 1400px; background: var(--page); color: var(--ink);
      font: 14px/1.4 system-ui, sans-serif; }
    h1 { margin: 0; font-size: 18px; overflow-wrap: anywhere; }
    header { margin-bottom: 14px; }
    header p { margin: 6px 0; color: var(--soft); }
    header b { padding: 2px 8px; border-radius: 10px; color: var(--active); background: var(--panel); }
    main { display: flex; flex-wrap: wrap; gap: 28px; align-items: flex-start; }
    figure { flex: 0 0 290px; margin: 0; }
    figcaption { font-size: 12px; color: var(--soft); }
    section { flex: 1 1 560px; min-width: 0; }
    #scene { width: 100%; max-height: 82vh; border: 1px solid var(--soft); border-radius: 6px; background: var(--panel); }
    svg * { vector-effect: non-scaling-stroke; }
    svg text { fill: var(--soft); pointer-events: none; }
    polygon { fill: transparent; stroke: var(--possible); }
    polygon:hover { stroke: var(--ink); }
    polygon.inert { stroke-dasharray: 2 3; }
    polygon.scroll { stroke: var(--soft); stroke-dasharray: 7 3; }
    polygon.cell { fill: var(--page); }
    polygon.control { fill: var(--accent); fill-opacity: .14; stroke: var(--accent); }
    polygon.dimming { fill: #000; fill-opacity: .2; }
    polygon.screen, polygon.mover:not(.control) { fill: var(--page); stroke: var(--ink); stroke-width: 2; stroke-dasharray: none; }
    .pointed > polygon { stroke: var(--accent) !important; stroke-width: 4 !important; }
    #hit { fill: var(--waiting); fill-opacity: .15; stroke: var(--waiting); stroke-width: 3; pointer-events: none; }
    polyline { fill: none; stroke: var(--accent); stroke-width: 3; stroke-linecap: round; stroke-linejoin: round; }
    .route { opacity: .25; }
    circle { fill: var(--accent); }
    .tip { fill-opacity: .45; stroke: var(--accent); stroke-width: 2; }
    .lifted .tip { fill-opacity: 0; }
    .off { visibility: hidden; }
    .lane { display: grid; grid-template-columns: minmax(120px, 36%) 1fr; gap: 14px; align-items: center; padding-right: 12px; }
    .lane > span { padding: 3px 0; font-size: 13px; line-height: 1.2; text-align: right; overflow-wrap: anywhere; }
    .view-lane > span { font-style: italic; }
    .controls { margin-bottom: 6px; }
    .controls input { margin: 0 -8px; accent-color: var(--accent); }
    output { display: inline-block; min-width: 64px; font-variant-numeric: tabular-nums; }
    .track { position: relative; align-self: stretch; min-height: 30px; border-bottom: 1px solid var(--line); }
    .track::after { content: ""; position: absolute; inset: 0 auto -1px var(--at); border-left: 2px solid var(--accent);
      pointer-events: none; }
    .chart .track { min-height: 64px; }
    .chart svg { position: absolute; top: 8px; left: 0; width: 100%; height: calc(100% - 16px); overflow: visible; }
    .chart .rest { stroke: var(--possible); stroke-width: 2; }
    .chart output { min-width: 0; font-size: 15px; font-weight: 600; color: var(--soft); }
    .chart.moving output { color: var(--accent); }
    .axis { margin-top: 2px; position: relative; height: 20px; }
    u { position: absolute; transform: translateX(-50%); font-size: 11px; color: var(--soft); text-decoration: none;
      white-space: nowrap; }
    i { position: absolute; top: 50%; font-style: normal; cursor: pointer; }
    .bar { height: 12px; margin-top: -6px; min-width: 2px; }
    .mark { z-index: 1; width: 20px; height: 20px; margin: -10px; border: 1.5px solid; border-radius: 50%;
      background: var(--page); font-size: 12px; line-height: 17px; text-align: center; }
    small { position: absolute; top: 50%; transform: translateY(-50%); padding: 0 3px; white-space: nowrap;
      font-size: 11px; color: var(--out); background: var(--page); }
    .possible { --fill: var(--possible); } .active { --fill: var(--active); }
    .waiting { --fill: repeating-linear-gradient(135deg, var(--waiting) 0 4px, transparent 4px 7px); }
    .bar, .key::before { background: var(--fill); }
    .ended { color: var(--active); } .failed { color: var(--soft); } .excluded { color: var(--out); }
    .legend { display: flex; flex-wrap: wrap; gap: 4px 16px; margin: 8px 0; font-size: 12px; }
    .key.possible::before, .key.waiting::before, .key.active::before { content: ""; display: inline-block; width: 22px;
      height: 10px; margin-right: 5px; }
    :focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
    #detail { height: 164px; margin: 8px 0; padding: 8px 12px; overflow: auto; border-radius: 6px; background: var(--panel); }
    #reason { margin: 0 0 6px; overflow-wrap: anywhere; }
    a { color: var(--accent); } #reason a { margin-left: 8px; } td a { display: block; }
    .source { display: none; margin: 0; font: 12px/1.4 ui-monospace, monospace; }
    .source:target, .source.shown { display: block; }
    mark { color: inherit; background: color-mix(in srgb, var(--waiting) 30%, transparent); }
    .log { max-height: 42vh; overflow: auto; }
    table { width: 100%; border-collapse: collapse; font-size: 12px; }
    th { position: sticky; top: 0; background: var(--page); color: var(--soft); text-align: left; }
    td, th { padding: 3px 10px 3px 0; border-bottom: 1px solid var(--line); vertical-align: top; }
    td:nth-child(n+3) { overflow-wrap: anywhere; } td:nth-child(3), td:nth-child(5) { width: 24%; }
    tr.later { opacity: .45; }
    """
}
