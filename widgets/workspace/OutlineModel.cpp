#include "widgets/workspace/OutlineModel.h"

#include "core/io/QtText.h"
#include "core/model/Names.h"
#include "core/validation/Validation.h"
#include "widgets/controls/Buttons.h"
#include "widgets/controls/Icons.h"
#include "widgets/document/Document.h"
#include "widgets/document/ItemEdits.h"
#include "widgets/inspector/Candidates.h"
#include "widgets/inspector/Captions.h"

namespace tiltyard::workspace {

OutlineModel::OutlineModel(document::Document& document, QObject* parent)
    : QAbstractItemModel(parent), document_(document) {}

void OutlineModel::setOutline(OutlineRows outline) {
    if (outline != outline_) {
        beginResetModel();
        outline_ = std::move(outline);
        updateProblems();
        endResetModel();
    }
}

void OutlineModel::updateProblems() {
    problems_.clear();
    for (std::size_t i = 0; i < document_.problems().size(); ++i) {
        problems_.emplace(outline_.rowOf(document_.problems()[i].path), i);
    }
}

QModelIndex OutlineModel::indexOf(int row) const {
    return row == 0 ? QModelIndex() : createIndex(outline_[row].siblingIndex, 0, static_cast<quintptr>(row));
}

QModelIndex OutlineModel::index(int row, int column, const QModelIndex& parent) const {
    const std::vector<int>& children = outline_[rowOf(parent)].children;
    return column == 0 && row >= 0 && row < std::ssize(children) ? indexOf(children[static_cast<std::size_t>(row)])
                                                                 : QModelIndex();
}

QModelIndex OutlineModel::parent(const QModelIndex& child) const {
    return indexOf(outline_[rowOf(child)].parent);
}

int OutlineModel::rowCount(const QModelIndex& parent) const {
    return static_cast<int>(outline_[rowOf(parent)].children.size());
}

Qt::ItemFlags OutlineModel::flags(const QModelIndex& index) const {
    switch (outline_[rowOf(index)].role) {
    case OutlineRows::Role::Root:
        return {};
    case OutlineRows::Role::List:
        return Qt::ItemIsEnabled;
    case OutlineRows::Role::Record:
        return Qt::ItemIsEnabled | Qt::ItemIsSelectable;
    default:
        return Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable;
    }
}

QVariant OutlineModel::data(const QModelIndex& index, int role) const {
    const int row = rowOf(index);
    const OutlineRows::Role kind = outline_[row].role;
    const auto problem = problems_.find(row);
    const bool hasProblem = problem != problems_.end() && problem->second < document_.problems().size();
    switch (index.isValid() ? role : -1) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return titleAt(row);
    case Qt::DecorationRole:
        if (kind == OutlineRows::Role::Group) {
            return controls::icon(QStringLiteral("folder"), &controls::Theme::mutedText);
        }
        if (const auto value = ConstValueRef(document_.project()).find(outline_.pathOf(row));
            value && kind != OutlineRows::Role::List) {
            return controls::icon(inspector::iconNameOf(*value), &controls::Theme::mutedText);
        }
        return {};
    case Qt::ToolTipRole:
        if (hasProblem) {
            return controls::plainToolTip(io::translated(document_.problems()[problem->second].message));
        }
        if (const Field* field = fieldAt(outline_.pathOf(row)); field != nullptr && outline_[row].parent == 0) {
            return controls::plainToolTip(io::translated(field->help));
        }
        return {};
    case Hidden:
        return flagAt(row, "hidden");
    case Locked:
        return flagAt(row, "locked");
    case WorstProblem:
        return hasProblem ? QVariant(static_cast<int>(document_.problems()[problem->second].severity)) : QVariant();
    default:
        return {};
    }
}

bool OutlineModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const int row = rowOf(index);
    const std::vector<Path> items = outline_.selectionOf(row);
    const QString name = value.toString().trimmed();
    const bool on = value.toBool();
    if (role == Hidden) {
        document_.edit(on ? tr("Hide") : tr("Show"),
                       [&](Project& project) { document::setFlags(project, items, "hidden", on); });
    } else if (role == Locked) {
        document_.edit(on ? tr("Lock") : tr("Unlock"),
                       [&](Project& project) { document::setFlags(project, items, "locked", on); });
    } else if (outline_[row].role == OutlineRows::Role::Group) {
        document_.edit(tr("Rename group"),
                       [&](Project& project) { document::setGroup(project, items, io::toStd(name)); });
    } else if (const QString reason = inspector::explainInvalidName(document_.project(), items.front(), name);
               !reason.isEmpty()) {
        emit refused(reason);
        return false;
    } else {
        document_.edit(tr("Rename"), [&](Project& project) { rename(project, items.front(), io::toStd(name)); });
    }
    return true;
}

QString OutlineModel::titleAt(int row) const {
    const Path path = outline_.pathOf(row);
    if (outline_[row].role == OutlineRows::Role::Group) {
        return io::toQt(outline_[row].group);
    }
    if (outline_[row].role == OutlineRows::Role::Item) {
        const std::optional<ConstValueRef> item = ConstValueRef(document_.project()).find(path);
        return item ? inspector::titleOf(*item) : QString();
    }
    return io::translated(path.empty() ? Project::type().label : fieldAt(path)->label);
}

QVariant OutlineModel::flagAt(int row, std::string_view key) const {
    QVariant all;
    for (const Path& item : outline_.selectionOf(row)) {
        const std::optional<ConstValueRef> flag = document::memberOf(document_.project(), item, key);
        if (!flag || !flag->flag()) {
            return flag ? QVariant(false) : QVariant();
        }
        all = true;
    }
    return all;
}

} // namespace tiltyard::workspace
