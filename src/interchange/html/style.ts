/** Sizes are in ems, so that one font size scales the whole sheet. It fits both A4 and US Letter. */
export const STYLE = `
@page { margin: 12mm; }
* { box-sizing: border-box; }
body { margin: 0 auto; max-width: 186mm; color: #1d1712; font-family: "Bookman Old Style", Georgia, "DejaVu Serif", serif; line-height: 1.3; overflow-wrap: anywhere; print-color-adjust: exact; -webkit-print-color-adjust: exact; }
@media screen { body { padding: 2em 1em; } }
h1, h2, th, dt { color: #7a200d; }
h1 { margin: 0; font-size: 2.3em; font-variant: small-caps; line-height: 1.1; }
h2 { margin: 0.7em 0 0.3em; border-bottom: 1px solid; font-size: 1.3em; font-weight: normal; font-variant: small-caps; break-after: avoid; }
p, dl { margin: 0 0 0.45em; }
header p { font-style: italic; }
article { border-block: 0.35em solid #c9962e; padding: 0.6em 0.9em; background: #fdf6e3; }
.columns { columns: 2 65mm; column-gap: 1.6em; }
.columns p, dl, table { break-inside: avoid; }
hr { height: 0.22em; margin: 0.45em 0; border: 0; background: #7a200d; clip-path: polygon(0 0, 100% 50%, 0 100%); }
dl div { padding-left: 1em; text-indent: -1em; }
dt, dd { display: inline; margin: 0; }
dt { font-weight: bold; }
table { width: 100%; text-align: center; }
.track { display: flex; gap: 0.8em; margin: 0.35em 0; break-inside: avoid; }
.track > b { flex: 0 0 11em; }
.track small { display: block; font-weight: normal; }
.boxes { display: flex; flex-wrap: wrap; gap: 0.3em 0.7em; align-content: start; }
.boxes span { display: flex; gap: 0.15em; }
.box { width: 1.15em; height: 1.15em; border: 1px solid #1d1712; font-style: normal; line-height: 1; text-align: center; }
.lost::after { content: "\\d7"; }
.weapons { columns: 2 65mm; }
.weapons .track { margin-top: 0; }
footer { margin-top: 0.8em; font-size: 0.8em; }
`;
