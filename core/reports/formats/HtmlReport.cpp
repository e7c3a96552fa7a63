#include "core/reports/formats/Formatting.h"
#include "core/reports/formats/HtmlCharts.h"

namespace tiltyard::reports {

namespace {

constexpr std::string_view pageStyle = R"(
:root { color-scheme: light dark; --line: #8885; --first: #3080e0; --second: #d9730d; }
body { font: 14px/1.45 system-ui, sans-serif; max-width: 1200px; margin: 2em auto; padding: 0 1.5em; }
h1 { font-size: 1.6em; } h2 { font-size: 1.2em; margin: 2em 0 .2em; }
.method { opacity: .75; margin-top: 0; }
.wide { overflow-x: auto; margin: 1em 0; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .25em .6em; text-align: right; border-bottom: 1px solid var(--line); }
td { white-space: nowrap; } .name { text-align: left; }
thead th { cursor: pointer; vertical-align: bottom; }
th[aria-sort=ascending]::after { content: " \25b2"; } th[aria-sort=descending]::after { content: " \25bc"; }
.was { font-weight: bold; } .removed { text-decoration: line-through; }
.heat th { font-weight: normal; white-space: nowrap; border: 0; vertical-align: bottom; }
.heat td { text-align: center; min-width: 2em; padding: .2em; border: 1px solid var(--line); }
.up { text-align: center; padding: .3em 0; } .up span { writing-mode: vertical-rl; transform: rotate(180deg); }
.plot { max-width: 720px; display: block; margin: 1em 0; } .plot text { fill: currentColor; font-size: 13px; }
.plot path, .plot polyline { fill: none; stroke-width: 2; }
.plot .grid { stroke: var(--line); stroke-width: 1; } .plot .even { stroke: currentColor; stroke-width: 1; }
.first { stroke: var(--first); fill: var(--first); }
.second { stroke: var(--second); fill: Canvas; stroke-dasharray: 6 4; } .dot { stroke-dasharray: none; }
.plan { width: 56px; height: 56px; display: block; fill: var(--first); } .fighter { fill: currentColor; }
summary { cursor: pointer; } input { margin-top: 1em; padding: .3em; }
)";

constexpr std::string_view pageScript = R"(
for (const part of document.querySelectorAll("details")) {
  const body = part.querySelector("tbody"), heads = [...part.querySelectorAll("thead th")];
  part.querySelector("input").oninput = event => {
    const words = event.target.value.toLowerCase().split(" ");
    for (const row of body.rows) row.hidden = !words.every(word => row.textContent.toLowerCase().includes(word));
  };
  heads.forEach((head, column) => head.onclick = () => {
    const sign = head.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    heads.forEach(each => each.removeAttribute("aria-sort"));
    head.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
    const order = (a, b) => a.dataset.figure && b.dataset.figure ? a.dataset.figure - b.dataset.figure
                                                                 : a.textContent.localeCompare(b.textContent);
    body.append(...[...body.rows].sort((a, b) => sign * order(a.cells[column], b.cells[column])));
  });
}
)";

std::string messageHtml(const Message& message, const Language& language) {
    return escapeHtml(toString(message, language));
}

std::string rowHtml(const ReportTable& table, const ReportRow& row, const Language& language) {
    std::string html;
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
        const ReportCell& cell = row.cells[i];
        html += numberIn(cell) ? "<td data-figure=\"" + textOf(cell, table.columns[i]) + '"' +
                                     (cell.baselineValue ? " class=\"was\">" : ">")
                               : "<td class=\"name\">";
        html += escapeHtml(textWithChange(cell, table.columns[i], language)) + "</td>";
    }
    return html;
}

std::string tableHtml(const ReportTable& table, bool compared, const Language& language) {
    const bool hasFootprints = table.chart == ChartKind::Footprint;
    std::string html =
        table.chart == ChartKind::HeatMap || table.chart == ChartKind::Curves ? "<details>" : "<details open>";
    html += "<summary>" + messageHtml(say(TY_TEXT("Report", "Table")), language) +
            "</summary><input type=\"search\" placeholder=\"" +
            messageHtml(say(TY_TEXT("Report", "Filter")), language) + "\"><div class=\"wide\"><table><thead><tr>";
    for (std::size_t i = 0; i < table.columns.size(); ++i) {
        html += (numberIn(table.rows[0].cells[i]) || i >= table.keyColumns ? "<th>" : "<th class=\"name\">") +
                messageHtml(table.columns[i].label, language) + "</th>";
    }
    html += hasFootprints ? "<th>" + messageHtml(say(TY_TEXT("Report", "From above")), language) + "</th>" : "";
    html += compared ? "<th>" + messageHtml(say(TY_TEXT("Report", "Since the baseline")), language) + "</th>" : "";
    html += "</tr></thead><tbody>\n";
    const double extent = footprintExtent(table);
    for (const ReportRow& row : table.rows) {
        html += "<tr class=\"" + std::string(keyOfChange(row.change)) + "\">" + rowHtml(table, row, language);
        html += hasFootprints ? "<td>" + footprintSvg(row.footprint, extent) + "</td>" : "";
        html += compared ? "<td>" + messageHtml(say(labelOfChange(row.change)), language) + "</td>" : "";
        html += "</tr>\n";
    }
    return html + "</tbody></table></div></details>\n";
}

} // namespace

std::string reportHtml(const Report& report, std::string_view projectName, const Language& language) {
    const std::string title =
        messageHtml(say(TY_TEXT("Report", "%1: %2"), projectName, labelOf(report.kind)), language);
    std::string html = "<!DOCTYPE html>\n<html><head><meta charset=\"utf-8\">"
                       "<meta name=\"viewport\" content=\"width=device-width\"><title>" +
                       title + "</title><style>" + std::string(pageStyle) + "</style></head><body>\n<h1>" + title +
                       "</h1>\n";
    if (!report.complete) {
        html +=
            "<p>" + messageHtml(say(TY_TEXT("Report", "This report was stopped before its end.")), language) + "</p>\n";
    }
    if (!report.findings.empty()) {
        html += "<h2>" + messageHtml(say(TY_TEXT("Report", "Findings")), language) + "</h2><ul>\n";
        for (const Finding& finding : report.findings) {
            html += "<li>" + messageHtml(finding.sentence, language) + "</li>\n";
        }
        html += "</ul>\n";
    }
    for (const ReportTable& table : report.tables) {
        if (!table.rows.empty()) {
            html += "<h2>" + messageHtml(table.title, language) + "</h2><p class=\"method\">" +
                    messageHtml(table.methodology, language) + "</p>\n" + chartHtml(table, language) +
                    tableHtml(table, report.compared, language);
        }
    }
    return html + "<script>" + std::string(pageScript) + "</script></body></html>\n";
}

} // namespace tiltyard::reports
