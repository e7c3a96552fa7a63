#include "widgets/attacks/GridModel.h"

#include "core/io/QtText.h"
#include "core/model/Names.h"
#include "widgets/attacks/Practice.h"
#include "widgets/controls/Buttons.h"
#include "widgets/document/Document.h"

#include <algorithm>

namespace tiltyard {

GridModel::GridModel(const Practice& practice, QObject* parent) : QAbstractTableModel(parent), practice_(practice) {}

Square GridModel::squareAt(const QModelIndex& index) const {
    return {stances_[static_cast<std::size_t>(index.row())], static_cast<Movement>(index.column())};
}

QModelIndex GridModel::indexOf(const Square& square) const {
    return index(static_cast<int>(std::ranges::find(stances_, square.stance) - stances_.begin()),
                 static_cast<int>(square.movement));
}

const Filling& GridModel::fillingAt(const QModelIndex& index) const {
    const int place = index.row() * columnCount() + index.column();
    return fillings_[static_cast<std::size_t>(place)];
}

void GridModel::refresh() {
    const Project& project = practice_.document().project();
    std::vector<std::string> stances = namesIn(project, Path("stances"));
    const bool reshaped = stances != stances_;
    if (reshaped) {
        beginResetModel();
    }
    stances_ = std::move(stances);
    fillings_.clear();
    for (const Square& square : everySquare(project.stances)) {
        fillings_.push_back(practice_.table() ? fillingOf(*practice_.table(), practice_.page(), square) : Filling{});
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
    return parent.isValid() ? 0 : static_cast<int>(choicesOf(Movement{}).size());
}

QVariant GridModel::data(const QModelIndex& index, int role) const {
    switch (role) {
    case Qt::DisplayRole:
        return toQt(fillingAt(index).name);
    case Qt::ToolTipRole:
        return plainToolTip(explanationOf(index));
    case Qt::AccessibleTextRole:
        return explanationOf(index);
    default:
        return {};
    }
}

QVariant GridModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole) {
        return {};
    }
    return orientation == Qt::Horizontal ? translated(labelOf(static_cast<Movement>(section)))
                                         : toQt(stances_[static_cast<std::size_t>(section)]);
}

QString GridModel::explanationOf(const QModelIndex& index) const {
    const Filling& filling = fillingAt(index);
    if (!filling.rule || practice_.table() == nullptr) {
        return tr("No rule fills this cell, so a press does nothing. Drag a clip onto it, or press Enter.");
    }
    const AttackRule rule = rulesOf(*practice_.table(), practice_.kind())[*filling.rule];
    QString sentence = tr("%1, inherited from rule %2: %3.");
    if (filling.own) {
        sentence = tr("%1, set by its own rule %2: %3.");
    }
    const QString name = filling.name.empty() ? tr("Empty") : toQt(filling.name);
    return sentence.arg(name, QString::number(*filling.rule + 1), translated(patternOf(rule, practice_.kind())));
}

} // namespace tiltyard
