#pragma once

#include "widgets/attacks/MoveRef.h"

#include <QWidget>

class QLineEdit;
class QTreeWidget;

namespace tiltyard::attacks {

class AttacksViewModel;

/// The project's moves and the character's clips, to search, preview and drag onto the grid.
class ClipBrowser : public QWidget {
    Q_OBJECT

public:
    explicit ClipBrowser(AttacksViewModel& viewModel, QWidget* parent = nullptr);

    std::vector<MoveRef> selectedMoveRefs() const;

signals:
    void selectionChanged();

    /// A double click or Enter.
    void itemActivated();

private:
    struct Entry {
        MoveRef moveRef;
        double duration = 0;
        bool unused = false;

        bool operator==(const Entry&) const = default;
    };

    void refresh();
    void rebuild();
    void filter();

    AttacksViewModel& viewModel_;
    QLineEdit* search_;
    QTreeWidget* tree_;
    std::vector<Entry> entries_;
    bool showsGuards_ = false;
};

} // namespace tiltyard::attacks
