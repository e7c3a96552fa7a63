#include "core/analysis/reports/forms/Wording.h"
#include "core/codec/Csv.h"
#include "core/codec/Json.h"

#include <algorithm>

namespace tiltyard {

namespace {

std::size_t widthOfText(std::string_view text) {
    return static_cast<std::size_t>(std::ranges::count_if(text, [](char byte) { return (byte & 0xc0) != 0x80; }));
}

/// Names go to the left and figures to the right.
std::string alignedLines(const std::vector<std::vector<std::string>>& lines, std::size_t nameColumns) {
    std::vector<std::size_t> widths(lines.front().size());
    for (const auto& line : lines) {
        for (std::size_t i = 0; i < line.size(); ++i) {
            widths[i] = std::max(widths[i], widthOfText(line[i]));
        }
    }
    std::string text;
    for (const auto& line : lines) {
        for (std::size_t i = 0; i < line.size(); ++i) {
            const std::string padding(widths[i] - widthOfText(line[i]), ' ');
            text += (i > 0 ? "  " : "") + (i < nameColumns ? line[i] + padding : padding + line[i]);
        }
        text += '\n';
    }
    return text;
}

std::string textOfTable(const ReportTable& table, bool compared, const Language& language) {
    std::vector<std::vector<std::string>> lines(1, std::vector<std::string>(compared ? 1 : 0));
    for (const ReportColumn& column : table.columns) {
        lines[0].push_back(render(column.label, language));
    }
    for (const ReportRow& row : table.rows) {
        if (compared && row.change == ReportRow::Change::None) {
            continue;
        }
        std::vector<std::string>& line = lines.emplace_back();
        if (compared) {
            line.push_back(render(say(wordForChange(row.change)), language));
        }
        for (std::size_t i = 0; i < row.cells.size(); ++i) {
            line.push_back(textWithChange(row.cells[i], table.columns[i], language));
        }
    }
    const std::string title = render(table.title, language) + '\n';
    if (lines.size() == 1) {
        return title + render(say(TY_TEXT("Report", "Nothing has changed.")), language) + '\n';
    }
    return title + render(table.method, language) + "\n\n" + alignedLines(lines, table.keyColumns + (compared ? 1 : 0));
}

Json jsonOfRow(const ReportTable& table, const ReportRow& row) {
    Json object = Json::Object{};
    Json before = Json::Object{};
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
        const ReportCell& cell = row.cells[i];
        const ReportColumn& column = table.columns[i];
        const std::optional<double> figure = figureIn(cell);
        object.add(column.key, figure                    ? Json(tidied(*figure))
                               : cell.value.index() == 0 ? Json()
                                                         : Json(textOf(cell, column)));
        if (cell.before) {
            before.add(column.key, tidied(*cell.before));
        }
    }
    if (table.figure == ReportFigure::GroundPlan) {
        Json::Array squares;
        for (const Vec2& square : row.plan.struck) {
            squares.emplace_back(Vec2(tidied(square.x), tidied(square.y)));
        }
        object.add("plan", Json::Object{{"step", row.plan.step}, {"struck", std::move(squares)}});
    }
    if (row.change != ReportRow::Change::None) {
        object.add("change", keyOfChange(row.change));
        object.add("before", std::move(before));
    }
    return object;
}

} // namespace

std::string reportText(const Report& report, const Language& language) {
    std::string text;
    for (const ReportTable& table : report.tables) {
        if (!table.rows.empty()) {
            text += (text.empty() ? "" : "\n") + textOfTable(table, report.compared, language);
        }
    }
    if (text.empty()) {
        text = render(say(adviceForEmpty(report.kind)), language) + '\n';
    }
    if (!report.findings.empty()) {
        text += '\n' + render(say(TY_TEXT("Report", "Findings")), language) + '\n';
    }
    for (const Finding& finding : report.findings) {
        text += "- " + render(finding.sentence, language) + '\n';
    }
    return text;
}

std::string reportJson(const Report& report) {
    Json tables = Json::Object{};
    for (const ReportTable& table : report.tables) {
        Json::Array rows;
        for (const ReportRow& row : table.rows) {
            rows.push_back(jsonOfRow(table, row));
        }
        tables.add(table.key, std::move(rows));
    }
    Json::Array findings;
    for (const Finding& finding : report.findings) {
        findings.emplace_back(Json::Object{{"kind", finding.key}, {"message", render(finding.sentence)}});
    }
    Json root = Json::Object{{"report", keyOf(report.kind)}, {"complete", report.complete}};
    if (report.recommendedBlockDistance) {
        root.add("recommendedBlockDistance", *report.recommendedBlockDistance);
    }
    root.add("findings", std::move(findings));
    root.add("tables", std::move(tables));
    return prettyJson(root);
}

std::string reportCsv(const ReportTable& table) {
    const bool compared =
        std::ranges::any_of(table.rows, [](const ReportRow& row) { return row.change != ReportRow::Change::None; });
    std::vector<std::string> line;
    for (const ReportColumn& column : table.columns) {
        line.push_back(column.key);
    }
    if (compared) {
        line.emplace_back("change");
    }
    std::string text = csvLine(line, ',');
    for (const ReportRow& row : table.rows) {
        line.clear();
        for (std::size_t i = 0; i < row.cells.size(); ++i) {
            const std::optional<double> figure = figureIn(row.cells[i]);
            line.push_back(figure ? shortestNumber(tidied(*figure))
                                  : guardedCell(textOf(row.cells[i], table.columns[i])));
        }
        if (compared) {
            line.emplace_back(keyOfChange(row.change));
        }
        text += csvLine(line, ',');
    }
    return text;
}

} // namespace tiltyard
