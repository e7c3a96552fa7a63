#include "core/analysis/reports/forms/PageFigures.h"

#include "core/analysis/reports/forms/Wording.h"

#include <QString>

#include <algorithm>
#include <cmath>

namespace tiltyard {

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
           escapedForPage(text) + "</text>";
}

std::string svgDot(const char* kind, const Vec2& at, std::string_view tip) {
    return std::string("<circle class=\"dot ") + kind + "\" r=\"3.5\" cx=\"" + svgNumber(at.x) + "\" cy=\"" +
           svgNumber(at.y) + "\"><title>" + escapedForPage(tip) + "</title></circle>";
}

std::string svgOfHeight(double height, const std::string& content) {
    return "<svg class=\"plot\" role=\"img\" viewBox=\"0 0 720 " + svgNumber(height) + "\">" + content + "</svg>\n";
}

std::string heatMapForPage(const ReportTable& table, std::size_t shown, const Language& language) {
    const HeatGrid grid(table, language);
    std::string html = "<div class=\"wide\"><table class=\"heat\"><tr><th>" +
                       escapedForPage(render(table.columns[shown].label, language)) + "</th>";
    for (const std::string& name : grid.columns) {
        html += "<th class=\"up\"><span>" + escapedForPage(name) + "</span></th>";
    }
    for (std::size_t down = 0; down < grid.rows.size(); ++down) {
        html += "</tr>\n<tr><th>" + escapedForPage(grid.rows[down]) + "</th>";
        for (std::size_t across = 0; across < grid.columns.size(); ++across) {
            const std::optional<std::size_t> index = grid.at(down, across);
            if (!index) {
                html += "<td></td>";
                continue;
            }
            const ReportRow& row = table.rows[*index];
            const double share = figureIn(row.cells[shown]).value_or(0);
            html += "<td style=\"background:rgba(48,128,224," + svgNumber(std::round(share * 0.8) / 100) +
                    ")\" title=\"" + escapedForPage(figuresOfRow(table, row, language)) + "\">" +
                    svgNumber(std::round(share)) + "</td>";
        }
    }
    return html + "</tr></table></div>\n";
}

std::string curvesForPage(const ReportTable& table, const Language& language) {
    const std::vector<std::size_t> curves = picturedColumns(table);
    const auto valueAt = [](const ReportRow& row, std::size_t column) {
        return figureIn(row.cells[column]).value_or(0);
    };
    Vec2 most{1e-9, 4};
    for (const ReportRow& row : table.rows) {
        most.x = std::max(most.x, valueAt(row, 0));
        for (const std::size_t column : curves) {
            most.y = std::max(most.y, std::ceil(valueAt(row, column) / 4) * 4);
        }
    }
    const auto pixel = [&](double x, double y) { return Vec2(60 + 640 * x / most.x, 270 - 230 * y / most.y); };
    std::string svg;
    for (int i = 0; i <= 4; ++i) {
        const Vec2 tick = most * (i / 4.0);
        svg += svgLine("grid", pixel(0, tick.y), pixel(most.x, tick.y)) +
               svgLabel(pixel(0, tick.y) + Vec2(-8, 4), "end", svgNumber(tick.y)) +
               svgLabel(pixel(tick.x, 0) + Vec2(0, 18), "middle", textOf({tick.x}, table.columns[0], language));
    }
    svg += svgLabel({380, 310}, "middle", render(table.columns[0].label, language)) +
           svgLabel({52, 20}, "end", render(say(TY_TEXT("Report", "Cases")), language));
    for (std::size_t i = 0; i < curves.size(); ++i) {
        const char* kind = i % 2 == 0 ? "first" : "second";
        const double legend = 110 + 280 * static_cast<double>(i);
        svg += svgLine(kind, {legend, 16}, {legend + 36, 16}) +
               svgLabel({legend + 44, 20}, "start", render(table.columns[curves[i]].label, language));
        std::string points;
        std::string dots;
        for (const ReportRow& row : table.rows) {
            const Vec2 at = pixel(valueAt(row, 0), valueAt(row, curves[i]));
            points += svgNumber(at.x) + ',' + svgNumber(at.y) + ' ';
            dots += svgDot(kind, at, figuresOfRow(table, row, language));
        }
        svg += std::string("<polyline class=\"") + kind + "\" points=\"" + points + "\"/>" + dots;
    }
    return svgOfHeight(320, svg);
}

std::string intervalsForPage(const ReportTable& table, const Language& language) {
    constexpr double rowHeight = 22;
    const double bottom = rowHeight * static_cast<double>(table.rows.size()) + 8;
    const auto across = [](double share) { return 200 + 5 * share; };
    std::string svg;
    for (int share = 0; share <= 100; share += 25) {
        svg += svgLine(share == 50 ? "even" : "grid", {across(share), 0}, {across(share), bottom}) +
               svgLabel({across(share), bottom + 16}, "middle", std::to_string(share));
    }
    double y = -rowHeight / 2 + 4;
    for (const ReportRow& row : table.rows) {
        const auto at = [&](std::size_t figure) {
            return Vec2(across(figureIn(row.cells[table.keyColumns + figure]).value_or(0)), y);
        };
        y += rowHeight;
        svg += svgLabel({190, y + 4}, "end", nameOfRow(table, row, 0, table.keyColumns, language)) +
               svgLine("first", at(1), at(2)) + svgDot("first", at(0), figuresOfRow(table, row, language));
    }
    svg += svgLabel({across(50), bottom + 36}, "middle", render(table.columns[table.keyColumns].label, language));
    return svgOfHeight(bottom + 44, svg);
}

} // namespace

std::string escapedForPage(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size())).toHtmlEscaped().toStdString();
}

std::string figureForPage(const ReportTable& table, const Language& language) {
    switch (table.figure) {
    case ReportFigure::HeatMap: {
        // The first two outcomes say the most. The table below has the rest.
        const std::vector<std::size_t> columns = picturedColumns(table);
        return heatMapForPage(table, columns[0], language) +
               (columns.size() > 1 ? heatMapForPage(table, columns[1], language) : "");
    }
    case ReportFigure::Curves:
        return curvesForPage(table, language);
    case ReportFigure::Intervals:
        return intervalsForPage(table, language);
    case ReportFigure::GroundPlan:
    case ReportFigure::None:
        break;
    }
    return {};
}

std::string planForPage(const GroundPlan& plan, double extent) {
    // In squares. The fighter faces up the page, so its right hand, at -X, is on the right.
    const double step = plan.step > 0 ? plan.step : 1;
    const std::string half = svgNumber(std::ceil(extent / step));
    const std::string whole = svgNumber(2 * std::ceil(extent / step));
    std::string squares;
    for (const Vec2& square : plan.struck) {
        squares += 'M' + svgNumber(-square.x / step - 0.5) + ' ' + svgNumber(-square.y / step - 0.5) + "h1v1h-1z";
    }
    return "<svg class=\"plan\" viewBox=\"-" + half + " -" + half + ' ' + whole + ' ' + whole + "\"><path d=\"" +
           squares + "\"/><path class=\"fighter\" d=\"M0 -3L2 2H-2z\"/></svg>";
}

} // namespace tiltyard
