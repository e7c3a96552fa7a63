#include "widgets/workspace/OutlineModel.h"

#include "core/analysis/Problem.h"
#include "core/io/QtText.h"
#include "core/model/Names.h"
#include "widgets/controls/Buttons.h"
#include "widgets/controls/Icons.h"
#include "widgets/document/Document.h"
#include "widgets/document/ItemEdits.h"
#include "widgets/inspector/Candidates.h"
#include "widgets/inspector/Captions.h"

namespace tiltyard {

OutlineModel::OutlineModel(Document& document, QObject* parent) : QAbstractItemModel(parent), document_(document) {}

void OutlineModel::show(OutlineRows outline) {
    if (outline != outline_) {
        beginResetModel();
        outline_ = std::move(outline);
        showProblems();
        endResetModel();
    }
}

void OutlineModel::showProblems() {
    problems_.clear();
    for (std::size_t i = 0; i < document_.problems().size(); ++i) {
        problems_.emplace(outline_.rowOf(document_.problems()[i].path), i);
    }
}

QModelIndex OutlineModel::indexOf(int row) const {
    return row == 0 ? QModelIndex() : createIndex(outline_[row].place, 0, static_cast<quintptr>(row));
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
    const bool troubled = problem != problems_.end() && problem->second < document_.problems().size();
    switch (index.isValid() ? role : -1) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return titleAt(row);
    case Qt::DecorationRole:
        if (kind == OutlineRows::Role::Group) {
            return icon(QStringLiteral("folder"), &Theme::mutedText);
        }
        if (const auto value = View(document_.project()).find(outline_.pathOf(row));
            value && kind != OutlineRows::Role::List) {
            return icon(iconNameOf(*value), &Theme::mutedText);
        }
        return {};
    case Qt::ToolTipRole:
        if (troubled) {
            return plainToolTip(translated(document_.problems()[problem->second].message));
        }
        if (const Field* field = fieldAt(outline_.pathOf(row)); field != nullptr && outline_[row].parent == 0) {
            return plainToolTip(translated(field->help));
        }
        return {};
    case Hidden:
        return flagAt(row, "hidden");
    case Locked:
        return flagAt(row, "locked");
    case WorstProblem:
        return troubled ? QVariant(static_cast<int>(document_.problems()[problem->second].severity)) : QVariant();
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
        document_.edit(on ? tr("Hide") : tr("Show"), [&](Project& project) { setFlags(project, items, "hidden", on); });
    } else if (role == Locked) {
        document_.edit(on ? tr("Lock") : tr("Unlock"),
                       [&](Project& project) { setFlags(project, items, "locked", on); });
    } else if (outline_[row].role == OutlineRows::Role::Group) {
        document_.edit(tr("Rename group"), [&](Project& project) { setGroup(project, items, toStd(name)); });
    } else if (const QString why = objectionToName(document_.project(), items.front(), name); !why.isEmpty()) {
        emit refused(why);
        return false;
    } else {
        document_.edit(tr("Rename"), [&](Project& project) { rename(project, items.front(), toStd(name)); });
    }
    return true;
}

QString OutlineModel::titleAt(int row) const {
    const Path path = outline_.pathOf(row);
    if (outline_[row].role == OutlineRows::Role::Group) {
        return toQt(outline_[row].group);
    }
    if (outline_[row].role == OutlineRows::Role::Item) {
        const std::optional<View> item = View(document_.project()).find(path);
        return item ? titleOf(*item) : QString();
    }
    return translated(path.empty() ? Project::type().label : fieldAt(path)->label);
}

QVariant OutlineModel::flagAt(int row, std::string_view key) const {
    QVariant all;
    for (const Path& item : outline_.selectionOf(row)) {
        const std::optional<View> flag = memberOf(document_.project(), item, key);
        if (!flag || !flag->flag()) {
            return flag ? QVariant(false) : QVariant();
        }
        all = true;
    }
    return all;
}

} // namespace tiltyard
