#include "core/codec/Csv.h"
#include "core/codec/Json.h"
#include "core/reports/formats/Formatting.h"

#include <algorithm>

namespace tiltyard::reports {

namespace {

std::size_t widthOfText(std::string_view text) {
    return static_cast<std::size_t>(std::ranges::count_if(text, [](char byte) { return (byte & 0xc0) != 0x80; }));
}

/// Names are left-aligned and numbers right-aligned.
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
        lines[0].push_back(toString(column.label, language));
    }
    for (const ReportRow& row : table.rows) {
        if (compared && row.change == ReportRow::Change::None) {
            continue;
        }
        std::vector<std::string>& line = lines.emplace_back();
        if (compared) {
            line.push_back(toString(say(labelOfChange(row.change)), language));
        }
        for (std::size_t i = 0; i < row.cells.size(); ++i) {
            line.push_back(textWithChange(row.cells[i], table.columns[i], language));
        }
    }
    const std::string title = toString(table.title, language) + '\n';
    if (lines.size() == 1) {
        return title + toString(say(TY_TEXT("Report", "Nothing has changed.")), language) + '\n';
    }
    return title + toString(table.methodology, language) + "\n\n" +
           alignedLines(lines, table.keyColumns + (compared ? 1 : 0));
}

codec::Json jsonOfRow(const ReportTable& table, const ReportRow& row) {
    codec::Json object = codec::Json::Object{};
    codec::Json before = codec::Json::Object{};
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
        const ReportCell& cell = row.cells[i];
        const ReportColumn& column = table.columns[i];
        const std::optional<double> number = numberIn(cell);
        object.add(column.key, number                    ? codec::Json(codec::roundToMillionth(*number))
                               : cell.value.index() == 0 ? codec::Json()
                                                         : codec::Json(textOf(cell, column)));
        if (cell.baselineValue) {
            before.add(column.key, codec::roundToMillionth(*cell.baselineValue));
        }
    }
    if (table.chart == ChartKind::Footprint) {
        codec::Json::Array cells;
        for (const Vec2& cellCentre : row.footprint.cells) {
            cells.emplace_back(Vec2(codec::roundToMillionth(cellCentre.x), codec::roundToMillionth(cellCentre.y)));
        }
        object.add("plan", codec::Json::Object{{"step", row.footprint.cellSize}, {"struck", std::move(cells)}});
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
        text = toString(say(emptyReportHint(report.kind)), language) + '\n';
    }
    if (!report.findings.empty()) {
        text += '\n' + toString(say(TY_TEXT("Report", "Findings")), language) + '\n';
    }
    for (const Finding& finding : report.findings) {
        text += "- " + toString(finding.sentence, language) + '\n';
    }
    return text;
}

std::string reportJson(const Report& report) {
    codec::Json tables = codec::Json::Object{};
    for (const ReportTable& table : report.tables) {
        codec::Json::Array rows;
        for (const ReportRow& row : table.rows) {
            rows.push_back(jsonOfRow(table, row));
        }
        tables.add(table.key, std::move(rows));
    }
    codec::Json::Array findings;
    for (const Finding& finding : report.findings) {
        findings.emplace_back(codec::Json::Object{{"kind", finding.key}, {"message", toString(finding.sentence)}});
    }
    codec::Json root = codec::Json::Object{{"report", keyOf(report.kind)}, {"complete", report.complete}};
    if (report.recommendedBlockDistance) {
        root.add("recommendedBlockDistance", *report.recommendedBlockDistance);
    }
    root.add("findings", std::move(findings));
    root.add("tables", std::move(tables));
    return codec::prettyJson(root);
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
    std::string text = codec::csvLine(line, ',');
    for (const ReportRow& row : table.rows) {
        line.clear();
        for (std::size_t i = 0; i < row.cells.size(); ++i) {
            const std::optional<double> number = numberIn(row.cells[i]);
            line.push_back(number ? codec::shortestNumber(codec::roundToMillionth(*number))
                                  : codec::escapeFormula(textOf(row.cells[i], table.columns[i])));
        }
        if (compared) {
            line.emplace_back(keyOfChange(row.change));
        }
        text += codec::csvLine(line, ',');
    }
    return text;
}

} // namespace tiltyard::reports
