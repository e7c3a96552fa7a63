#pragma once

#include "core/model/Path.h"

#include <QWidget>

#include <functional>
#include <set>

class QLineEdit;
class QMenu;
class QTreeView;

namespace tiltyard::controls {
class EmptyState;
} // namespace tiltyard::controls

namespace tiltyard::document {
class Document;
} // namespace tiltyard::document

namespace tiltyard::workspace {

class OutlineModel;

/// A searchable tree of the lists that a workspace is about. Its selection is the document's.
class Outliner : public QWidget {
    Q_OBJECT

public:
    explicit Outliner(document::Document& document, QWidget* parent = nullptr);

    /// `outlined` is asked again after each change of the project or the scenario.
    void setLists(std::function<std::vector<Path>()> outlined);

    /// The actions that add to a list.
    std::function<QList<QAction*>(const Path& list)> addActionsFor;

    /// Shown in the menu of a selected item, with null for a separator.
    void setItemActions(const QList<QAction*>& actions) { itemActions_ = actions; }
    const QList<QAction*>& itemActions() const { return itemActions_; }

    /// Starts renaming the last selected item. Returns false if it is not listed.
    bool renameSelected();
    void startSearch();

signals:
    void refused(const QString& reason);
    void activated();

private:
    void refresh();
    void restoreExpansion();
    void rememberExpansion(const QModelIndex& index, bool open);
    void syncSelectionToView();
    void syncSelectionToDocument();
    void showAddMenu(const QModelIndex& list, const QPoint& at);
    void showContextMenu(const QPoint& at);
    void popUp(const QList<QAction*>& actions, const QPoint& at);

    document::Document& document_;
    std::function<std::vector<Path>()> outlined_;
    QList<QAction*> itemActions_;
    OutlineModel* model_;
    QLineEdit* search_;
    QTreeView* tree_;
    controls::EmptyState* nothingFound_;
    std::set<QString> collapsed_; ///< The rows that the designer has folded, by their titles from the top.
    bool syncing_ = false;
};

} // namespace tiltyard::workspace
