#include "core/reports/formats/Formatting.h"

#include <QString>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

namespace tiltyard::reports {

std::string textOf(const ReportCell& cell, const ReportColumn& column, const Language& language) {
    if (const std::optional<double> number = numberIn(cell)) {
        const bool roundsToZero = std::abs(*number) < 0.5 * std::pow(10.0, -column.decimals);
        std::string text = QString::number(roundsToZero ? 0.0 : *number, 'f', column.decimals).toStdString();
        std::ranges::replace(text, '.', language.decimalMark);
        return text;
    }
    if (const auto* words = std::get_if<Message>(&cell.value)) {
        return toString(*words, language);
    }
    const auto* name = std::get_if<std::string>(&cell.value);
    return name ? *name : std::string();
}

std::string nameOfRow(const ReportTable& table, const ReportRow& row, std::size_t first, std::size_t last,
                      const Language& language) {
    std::string name;
    for (std::size_t i = first; i < last; ++i) {
        name += (i > first ? " / " : "") + textOf(row.cells[i], table.columns[i], language);
    }
    return name;
}

std::string textWithChange(const ReportCell& cell, const ReportColumn& column, const Language& language) {
    const std::string now = textOf(cell, column, language);
    return cell.baselineValue
               ? toString(say(TY_TEXT("Report", "%1 (was %2)"), now, textOf({*cell.baselineValue}, column, language)),
                          language)
               : now;
}

std::string rowTooltip(const ReportTable& table, const ReportRow& row, const Language& language) {
    std::string tip = nameOfRow(table, row, 0, table.keyColumns, language);
    for (std::size_t i = table.keyColumns; i < row.cells.size(); ++i) {
        tip += '\n' + toString(table.columns[i].label, language) + ": " +
               textWithChange(row.cells[i], table.columns[i], language);
    }
    return tip;
}

std::string_view keyOfChange(ReportRow::Change change) {
    return labelOfChange(change).source;
}

Text labelOfChange(ReportRow::Change change) {
    constexpr std::array words{Text{}, TY_TEXT("Report", "changed"), TY_TEXT("Report", "added"),
                               TY_TEXT("Report", "removed")};
    return words[static_cast<std::size_t>(change)];
}

std::optional<double> numberIn(const ReportCell& cell) {
    const auto* number = std::get_if<double>(&cell.value);
    return number ? std::optional(*number) : std::nullopt;
}

std::vector<std::size_t> chartedColumns(const ReportTable& table) {
    std::vector<std::size_t> columns;
    for (std::size_t i = table.keyColumns; i < table.columns.size(); ++i) {
        if (table.columns[i].charted) {
            columns.push_back(i);
        }
    }
    return columns;
}

HeatGrid::HeatGrid(const ReportTable& table, const Language& language) {
    const std::size_t half = table.keyColumns / 2;
    std::vector<std::pair<std::string, std::string>> labels;
    std::map<std::string, std::size_t> rowOf;
    std::map<std::string, std::size_t> columnOf;
    for (const ReportRow& row : table.rows) {
        const auto& [down, across] = labels.emplace_back(nameOfRow(table, row, 0, half, language),
                                                         nameOfRow(table, row, half, table.keyColumns, language));
        if (rowOf.try_emplace(down, rows.size()).second) {
            rows.push_back(down);
        }
        if (columnOf.try_emplace(across, columns.size()).second) {
            columns.push_back(across);
        }
    }
    // The same names on both axes go in the same order.
    if (std::ranges::is_permutation(rows, columns)) {
        columns = rows;
        columnOf = rowOf;
    }
    cells.resize(rows.size() * columns.size());
    for (std::size_t i = 0; i < labels.size(); ++i) {
        cells[rowOf[labels[i].first] * columns.size() + columnOf[labels[i].second]] = i;
    }
}

double footprintExtent(const ReportTable& table) {
    double extent = 1;
    for (const ReportRow& row : table.rows) {
        for (const Vec2& cellCentre : row.footprint.cells) {
            extent = std::max(extent, glm::length(cellCentre) + row.footprint.cellSize);
        }
    }
    return extent;
}

Text emptyReportHint(ReportKind kind) {
    switch (kind) {
    case ReportKind::Rules:
        return TY_TEXT("Report", "There is nothing to run. Add a scenario in Playtest.");
    case ReportKind::BlockDistance:
        return TY_TEXT("Report",
                       "No attack comes near a guard. Give a weapon's table an attack and a guard in Attacks.");
    case ReportKind::Combos:
        return TY_TEXT("Report", "No combo is true, and no attack links to another. Add a link in Attacks, or lengthen "
                                 "an attack's hit stun.");
    case ReportKind::Counters:
    case ReportKind::Frames:
    case ReportKind::Matchups:
    case ReportKind::Duels:
        break;
    }
    return TY_TEXT("Report",
                   "No weapon has an attack that can be played. Give a weapon a table, and fill a cell in Attacks.");
}

} // namespace tiltyard::reports
