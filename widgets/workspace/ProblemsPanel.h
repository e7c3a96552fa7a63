#pragma once

#include <QStackedWidget>

class QTreeWidget;

namespace tiltyard::controls {
class EmptyState;
} // namespace tiltyard::controls

namespace tiltyard::inline model {
struct Problem;
} // namespace tiltyard::inline model

namespace tiltyard::workspace {

class Editor;

/// What the checks found. A click reveals the field, and a button applies the fix.
class ProblemsPanel : public QStackedWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(Editor& editor, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void choosePage();
    void addRow(const Problem& problem);

    Editor& editor_;
    QTreeWidget* list_;
    controls::EmptyState* empty_;
    controls::EmptyState* checking_;
    controls::EmptyState* cancelled_;
    bool stale_ = true;
};

/// Applies the problem's fix as one undo step, if the project still has that problem. While the checks are not
/// done, a job finds that out first.
void applyFix(Editor& editor, const Problem& problem);

/// Asks where a missing model is. Every reference to it is updated, as are other missing models that lie in the same
/// folder.
void locateModel(Editor& editor, const std::string& source);

} // namespace tiltyard::workspace
