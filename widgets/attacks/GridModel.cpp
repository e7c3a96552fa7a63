#include "widgets/attacks/GridModel.h"

#include "core/io/QtText.h"
#include "core/model/Names.h"
#include "widgets/attacks/AttacksViewModel.h"
#include "widgets/controls/Buttons.h"
#include "widgets/document/Document.h"

#include <algorithm>

namespace tiltyard::attacks {

GridModel::GridModel(const AttacksViewModel& viewModel, QObject* parent)
    : QAbstractTableModel(parent), viewModel_(viewModel) {}

GridCell GridModel::cellAt(const QModelIndex& index) const {
    return {stances_[static_cast<std::size_t>(index.row())], static_cast<Movement>(index.column())};
}

QModelIndex GridModel::indexOf(const GridCell& gridCell) const {
    return index(static_cast<int>(std::ranges::find(stances_, gridCell.stance) - stances_.begin()),
                 static_cast<int>(gridCell.movement));
}

const ResolvedCell& GridModel::resolvedAt(const QModelIndex& index) const {
    const int flatIndex = index.row() * columnCount() + index.column();
    return cells_[static_cast<std::size_t>(flatIndex)];
}

void GridModel::refresh() {
    const Project& project = viewModel_.document().project();
    std::vector<std::string> stances = namesIn(project, Path("stances"));
    const bool reshaped = stances != stances_ || movementCount_ != viewModel_.movementCount();
    if (reshaped) {
        beginResetModel();
    }
    stances_ = std::move(stances);
    cells_.clear();
    movementCount_ = viewModel_.movementCount();
    for (const std::string& stance : stances_) {
        for (std::size_t column = 0; column < movementCount_; ++column) {
            const GridCell gridCell{stance, static_cast<Movement>(column)};
            cells_.push_back(viewModel_.table() ? resolveCell(*viewModel_.table(), viewModel_.slice(), gridCell)
                                                : ResolvedCell{});
        }
    }
    if (reshaped) {
        endResetModel();
    } else if (rowCount() > 0) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
}

int GridModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(stances_.size());
}

int GridModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(movementCount_);
}

QVariant GridModel::data(const QModelIndex& index, int role) const {
    switch (role) {
    case Qt::DisplayRole:
        return io::toQt(resolvedAt(index).name);
    case Qt::ToolTipRole:
        return controls::plainToolTip(explainCell(index));
    case Qt::AccessibleTextRole:
        return explainCell(index);
    default:
        return {};
    }
}

QVariant GridModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole && role != Qt::AccessibleTextRole) {
        return {};
    }
    // Nine columns have no room for the diagonals' names.
    if (role == Qt::DisplayRole && orientation == Qt::Horizontal && isDiagonal(static_cast<Movement>(section))) {
        const Vec2 stick = stickOf(static_cast<Movement>(section));
        return QString(QStringView(stick.y > 0 ? u"\u2196\u2197" : u"\u2199\u2198")[stick.x > 0 ? 1 : 0]);
    }
    if (role == Qt::ToolTipRole && orientation == Qt::Vertical) {
        return {};
    }
    return orientation == Qt::Horizontal ? io::translated(labelOf(static_cast<Movement>(section)))
                                         : io::toQt(stances_[static_cast<std::size_t>(section)]);
}

QString GridModel::explainCell(const QModelIndex& index) const {
    const ResolvedCell& resolved = resolvedAt(index);
    if (!resolved.rule || viewModel_.table() == nullptr) {
        return tr("No rule fills this cell, so a press does nothing. Drag a clip onto it, or press Enter.");
    }
    const AttackRule rule = rulesOf(*viewModel_.table(), viewModel_.kind())[*resolved.rule];
    QString sentence = tr("%1, inherited from rule %2: %3.");
    if (resolved.isExplicit) {
        sentence = tr("%1, set by its own rule %2: %3.");
    }
    const QString name = resolved.name.empty() ? tr("Empty") : io::toQt(resolved.name);
    return sentence.arg(name, QString::number(*resolved.rule + 1),
                        io::translated(describePattern(rule, viewModel_.kind())));
}

} // namespace tiltyard::attacks
