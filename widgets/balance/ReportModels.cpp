#include "widgets/balance/ReportModels.h"

#include "core/io/QtText.h"
#include "widgets/controls/Buttons.h"

#include <QFont>

#include <algorithm>
#include <cmath>

namespace tiltyard::balance {

namespace {

QFont fontForChange(bool changed, bool removed) {
    QFont font;
    font.setBold(changed);
    font.setStrikeOut(removed);
    return font;
}

} // namespace

bool passesFilter(const QString& text, const QString& filter) {
    const QStringList words = filter.split(' ', Qt::SkipEmptyParts);
    return std::all_of(words.begin(), words.end(),
                       [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

void ReportRowsModel::setTable(SharedTable table, bool compared) {
    beginResetModel();
    table_ = std::move(table);
    compared_ = compared;
    footprintExtent_ = table_ ? reports::footprintExtent(*table_) : 1;
    endResetModel();
}

int ReportRowsModel::chartColumn() const {
    const bool has =
        table_ && (table_->chart == reports::ChartKind::Footprint || table_->chart == reports::ChartKind::Intervals);
    return has ? static_cast<int>(table_->columns.size()) : -1;
}

int ReportRowsModel::rowCount(const QModelIndex& parent) const {
    return table_ && !parent.isValid() ? static_cast<int>(table_->rows.size()) : 0;
}

int ReportRowsModel::columnCount(const QModelIndex& parent) const {
    if (!table_ || parent.isValid()) {
        return 0;
    }
    return static_cast<int>(table_->columns.size()) + (chartColumn() >= 0 ? 1 : 0) + (compared_ ? 1 : 0);
}

QString ReportRowsModel::textAt(const reports::ReportRow& row, int column) const {
    const auto position = static_cast<std::size_t>(column);
    if (position < row.cells.size()) {
        return io::toQt(reports::textWithChange(row.cells[position], table_->columns[position], language_));
    }
    return column == chartColumn() || row.change == reports::ReportRow::Change::None
               ? QString()
               : io::translated(reports::labelOfChange(row.change));
}

QVariant ReportRowsModel::data(const QModelIndex& index, int role) const {
    const reports::ReportRow& row = table_->rows[static_cast<std::size_t>(index.row())];
    const auto position = static_cast<std::size_t>(index.column());
    const reports::ReportCell* cell = position < row.cells.size() ? &row.cells[position] : nullptr;
    const std::optional<double> value = cell ? reports::numberIn(*cell) : std::nullopt;
    switch (role) {
    case Qt::DisplayRole:
        return textAt(row, index.column());
    case sortRole:
        return value                                    ? QVariant(*value)
               : cell && position >= table_->keyColumns ? QVariant(-1e300)
                                                        : textAt(row, index.column());
    case filterRole:
        return io::toQt(reports::nameOfRow(*table_, row, 0, table_->keyColumns, language_)) + ' ' +
               (compared_ ? textAt(row, columnCount() - 1) : QString());
    case Qt::TextAlignmentRole:
        return static_cast<int>(Qt::AlignVCenter |
                                (value || (cell && position >= table_->keyColumns) ? Qt::AlignRight : Qt::AlignLeft));
    case Qt::FontRole:
        return row.change == reports::ReportRow::Change::None
                   ? QVariant()
                   : fontForChange(cell && cell->baselineValue, row.change == reports::ReportRow::Change::Removed);
    case Qt::ForegroundRole:
        return cell && cell->baselineValue ? QVariant(controls::theme().warning) : QVariant();
    default:
        return {};
    }
}

QVariant ReportRowsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal && role == Qt::TextAlignmentRole && hasIndex(0, section)) {
        return data(index(0, section), role);
    }
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole || !table_) {
        return {};
    }
    if (section < static_cast<int>(table_->columns.size())) {
        // The unit goes on a line of its own, which keeps a wide table within the window.
        QString label = io::translated(table_->columns[static_cast<std::size_t>(section)].label);
        const qsizetype space = label.contains(" (") ? label.lastIndexOf(" (") : label.indexOf(' ', label.size() / 3);
        return space > 0 ? label.replace(space, 1, '\n') : label;
    }
    if (section == chartColumn()) {
        return table_->chart == reports::ChartKind::Footprint ? tr("Plan") : tr("Wins, from 0 to 100%");
    }
    return tr("Since the\nbaseline");
}

void HeatMapModel::setTable(SharedTable table, std::size_t valueColumn, const QString& filter) {
    beginResetModel();
    table_ = std::move(table);
    valueColumn_ = valueColumn;
    rows_.clear();
    columns_.clear();
    grid_.reset();
    if (table_) {
        const reports::HeatGrid& grid = grid_.emplace(*table_, language_);
        std::vector<bool> usedColumns(grid.columns.size());
        for (std::size_t gridRow = 0; gridRow < grid.rows.size(); ++gridRow) {
            for (std::size_t across = 0; across < grid.columns.size(); ++across) {
                if (filter.isEmpty() ||
                    passesFilter(io::toQt(grid.rows[gridRow] + ' ' + grid.columns[across]), filter)) {
                    usedColumns[across] = true;
                    if (rows_.empty() || rows_.back() != gridRow) {
                        rows_.push_back(gridRow);
                    }
                }
            }
        }
        for (std::size_t across = 0; across < usedColumns.size(); ++across) {
            if (usedColumns[across]) {
                columns_.push_back(across);
            }
        }
    }
    endResetModel();
}

std::optional<std::size_t> HeatMapModel::rowAt(const QModelIndex& index) const {
    return grid_->at(rows_[static_cast<std::size_t>(index.row())], columns_[static_cast<std::size_t>(index.column())]);
}

int HeatMapModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int HeatMapModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(columns_.size());
}

QVariant HeatMapModel::data(const QModelIndex& index, int role) const {
    const std::optional<std::size_t> position = rowAt(index);
    if (!position) {
        return {};
    }
    const reports::ReportRow& row = table_->rows[*position];
    const reports::ReportCell& cell = row.cells[valueColumn_];
    const double percent = reports::numberIn(cell).value_or(0);
    switch (role) {
    case Qt::DisplayRole:
        return cell.baselineValue
                   ? QStringLiteral("%1 → %2").arg(std::round(*cell.baselineValue)).arg(std::round(percent))
                   : QString::number(std::round(percent));
    case Qt::BackgroundRole:
        return controls::blended(controls::theme().field, controls::theme().accent, 0.7 * percent / 100);
    case Qt::TextAlignmentRole:
        return static_cast<int>(Qt::AlignCenter);
    case Qt::FontRole:
        return row.change == reports::ReportRow::Change::None
                   ? QVariant()
                   : fontForChange(cell.baselineValue.has_value(), row.change == reports::ReportRow::Change::Removed);
    case Qt::ToolTipRole:
        return controls::plainToolTip(io::toQt(reports::rowTooltip(*table_, row, language_)));
    default:
        return {};
    }
}

QVariant HeatMapModel::headerData(int section, Qt::Orientation orientation, int role) const {
    const bool across = orientation == Qt::Horizontal;
    const std::vector<std::size_t>& shown = across ? columns_ : rows_;
    if (section < 0 || section >= static_cast<int>(shown.size())) {
        return {};
    }
    QString name = io::toQt((across ? grid_->columns : grid_->rows)[shown[static_cast<std::size_t>(section)]]);
    if (role == Qt::ToolTipRole) {
        return controls::plainToolTip(name);
    }
    return role == Qt::DisplayRole ? QVariant(across ? name.replace(" / ", "\n") : name) : QVariant();
}

} // namespace tiltyard::balance
