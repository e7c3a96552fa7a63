#pragma once

#include <QStackedWidget>

class QTreeWidget;

namespace tiltyard {

class Editor;
class EmptyNote;
struct Problem;

/// What the checks found. A click shows the place, and a button applies the fix.
class ProblemsPanel : public QStackedWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(Editor& editor, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void addRow(const Problem& problem);

    Editor& editor_;
    QTreeWidget* list_;
    EmptyNote* empty_;
    bool stale_ = true;
};

/// Applies the problem's fix as one undo step, if the project still has that problem.
void applyFix(Editor& editor, const Problem& problem);

/// Asks where a missing model is. All that named it follow, as do other missing models that lie in the same folder.
void locateModel(Editor& editor, const std::string& source);

} // namespace tiltyard
