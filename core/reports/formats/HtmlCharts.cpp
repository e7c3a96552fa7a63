#include "core/reports/formats/HtmlCharts.h"

#include "core/reports/formats/Formatting.h"

#include <QString>

#include <algorithm>
#include <cmath>

namespace tiltyard::reports {

namespace {

std::string svgNumber(double value) {
    return QString::number(value, 'g', 5).toStdString();
}

std::string svgLine(const char* kind, const Vec2& from, const Vec2& to) {
    return std::string("<path class=\"") + kind + "\" d=\"M" + svgNumber(from.x) + ' ' + svgNumber(from.y) + 'L' +
           svgNumber(to.x) + ' ' + svgNumber(to.y) + "\"/>";
}

std::string svgLabel(const Vec2& at, const char* anchor, std::string_view text) {
    return "<text x=\"" + svgNumber(at.x) + "\" y=\"" + svgNumber(at.y) + "\" text-anchor=\"" + anchor + "\">" +
           escapeHtml(text) + "</text>";
}

std::string svgDot(const char* kind, const Vec2& at, std::string_view tip) {
    return std::string("<circle class=\"dot ") + kind + "\" r=\"3.5\" cx=\"" + svgNumber(at.x) + "\" cy=\"" +
           svgNumber(at.y) + "\"><title>" + escapeHtml(tip) + "</title></circle>";
}

std::string svgOfHeight(double height, const std::string& content) {
    return "<svg class=\"plot\" role=\"img\" viewBox=\"0 0 720 " + svgNumber(height) + "\">" + content + "</svg>\n";
}

std::string heatMapHtml(const ReportTable& table, std::size_t valueColumn, const Language& language) {
    const HeatGrid grid(table, language);
    std::string html = "<div class=\"wide\"><table class=\"heat\"><tr><th>" +
                       escapeHtml(toString(table.columns[valueColumn].label, language)) + "</th>";
    for (const std::string& name : grid.columns) {
        html += "<th class=\"up\"><span>" + escapeHtml(name) + "</span></th>";
    }
    for (std::size_t down = 0; down < grid.rows.size(); ++down) {
        html += "</tr>\n<tr><th>" + escapeHtml(grid.rows[down]) + "</th>";
        for (std::size_t across = 0; across < grid.columns.size(); ++across) {
            const std::optional<std::size_t> index = grid.at(down, across);
            if (!index) {
                html += "<td></td>";
                continue;
            }
            const ReportRow& row = table.rows[*index];
            const double percent = numberIn(row.cells[valueColumn]).value_or(0);
            html += "<td style=\"background:rgba(48,128,224," + svgNumber(std::round(percent * 0.8) / 100) +
                    ")\" title=\"" + escapeHtml(rowTooltip(table, row, language)) + "\">" +
                    svgNumber(std::round(percent)) + "</td>";
        }
    }
    return html + "</tr></table></div>\n";
}

std::string curvesSvg(const ReportTable& table, const Language& language) {
    const std::vector<std::size_t> curves = chartedColumns(table);
    const auto valueAt = [](const ReportRow& row, std::size_t column) {
        return numberIn(row.cells[column]).value_or(0);
    };
    Vec2 axisMax{1e-9, 4};
    for (const ReportRow& row : table.rows) {
        axisMax.x = std::max(axisMax.x, valueAt(row, 0));
        for (const std::size_t column : curves) {
            axisMax.y = std::max(axisMax.y, std::ceil(valueAt(row, column) / 4) * 4);
        }
    }
    const auto pixel = [&](double x, double y) { return Vec2(60 + 640 * x / axisMax.x, 270 - 230 * y / axisMax.y); };
    std::string svg;
    for (int i = 0; i <= 4; ++i) {
        const Vec2 tick = axisMax * (i / 4.0);
        svg += svgLine("grid", pixel(0, tick.y), pixel(axisMax.x, tick.y)) +
               svgLabel(pixel(0, tick.y) + Vec2(-8, 4), "end", svgNumber(tick.y)) +
               svgLabel(pixel(tick.x, 0) + Vec2(0, 18), "middle", textOf({tick.x}, table.columns[0], language));
    }
    svg += svgLabel({380, 310}, "middle", toString(table.columns[0].label, language)) +
           svgLabel({52, 20}, "end", toString(say(TY_TEXT("Report", "Cases")), language));
    for (std::size_t i = 0; i < curves.size(); ++i) {
        const char* kind = i % 2 == 0 ? "first" : "second";
        const double legend = 110 + 280 * static_cast<double>(i);
        svg += svgLine(kind, {legend, 16}, {legend + 36, 16}) +
               svgLabel({legend + 44, 20}, "start", toString(table.columns[curves[i]].label, language));
        std::string points;
        std::string dots;
        for (const ReportRow& row : table.rows) {
            const Vec2 at = pixel(valueAt(row, 0), valueAt(row, curves[i]));
            points += svgNumber(at.x) + ',' + svgNumber(at.y) + ' ';
            dots += svgDot(kind, at, rowTooltip(table, row, language));
        }
        svg += std::string("<polyline class=\"") + kind + "\" points=\"" + points + "\"/>" + dots;
    }
    return svgOfHeight(320, svg);
}

std::string intervalsSvg(const ReportTable& table, const Language& language) {
    constexpr double rowHeight = 22;
    const double bottom = rowHeight * static_cast<double>(table.rows.size()) + 8;
    const auto across = [](double percent) { return 200 + 5 * percent; };
    std::string svg;
    for (int percent = 0; percent <= 100; percent += 25) {
        svg += svgLine(percent == 50 ? "even" : "grid", {across(percent), 0}, {across(percent), bottom}) +
               svgLabel({across(percent), bottom + 16}, "middle", std::to_string(percent));
    }
    double y = -rowHeight / 2 + 4;
    for (const ReportRow& row : table.rows) {
        const auto at = [&](std::size_t number) {
            return Vec2(across(numberIn(row.cells[table.keyColumns + number]).value_or(0)), y);
        };
        y += rowHeight;
        svg += svgLabel({190, y + 4}, "end", nameOfRow(table, row, 0, table.keyColumns, language)) +
               svgLine("first", at(1), at(2)) + svgDot("first", at(0), rowTooltip(table, row, language));
    }
    svg += svgLabel({across(50), bottom + 36}, "middle", toString(table.columns[table.keyColumns].label, language));
    return svgOfHeight(bottom + 44, svg);
}

} // namespace

std::string escapeHtml(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size())).toHtmlEscaped().toStdString();
}

std::string chartHtml(const ReportTable& table, const Language& language) {
    switch (table.chart) {
    case ChartKind::HeatMap: {
        // The first two outcomes say the most. The table below has the rest.
        const std::vector<std::size_t> columns = chartedColumns(table);
        return heatMapHtml(table, columns[0], language) +
               (columns.size() > 1 ? heatMapHtml(table, columns[1], language) : "");
    }
    case ChartKind::Curves:
        return curvesSvg(table, language);
    case ChartKind::Intervals:
        return intervalsSvg(table, language);
    case ChartKind::Footprint:
    case ChartKind::None:
        break;
    }
    return {};
}

std::string footprintSvg(const Footprint& footprint, double extent) {
    // In grid cells. The fighter faces up the page, so its right hand, at -X, is on the right.
    const double step = footprint.cellSize > 0 ? footprint.cellSize : 1;
    const std::string half = svgNumber(std::ceil(extent / step));
    const std::string full = svgNumber(2 * std::ceil(extent / step));
    std::string cells;
    for (const Vec2& cellCentre : footprint.cells) {
        cells += 'M' + svgNumber(-cellCentre.x / step - 0.5) + ' ' + svgNumber(-cellCentre.y / step - 0.5) + "h1v1h-1z";
    }
    return "<svg class=\"plan\" viewBox=\"-" + half + " -" + half + ' ' + full + ' ' + full + "\"><path d=\"" + cells +
           "\"/><path class=\"fighter\" d=\"M0 -3L2 2H-2z\"/></svg>";
}

} // namespace tiltyard::reports
