#pragma once

#include <QWidget>

class QAction;
class QStackedLayout;
class QToolBar;

namespace tiltyard {

class Editor;
class EmptyNote;
class Workbench;

/// A panel with a row of commands over its content. It keeps up with the bench only while it is seen, and says what
/// to do next when it has nothing to show.
class WorkbenchPanel : public QWidget {
    Q_OBJECT

public:
    WorkbenchPanel(Editor& host, Workbench& worked, const QString& name);

protected:
    /// Returns the note to show in place of the content, or nothing once the content is up to date.
    virtual QString refresh() = 0;

    void addCommands(const QStringList& ids);

    /// Without their words, for which a small screen has no room.
    void addIconCommands(const QStringList& ids);

    void addField(const QString& label, QWidget* field);
    void showEvent(QShowEvent* event) override;

    /// Whether the panel is being filled, so that what its widgets signal is not the designer's doing.
    bool filling() const { return filling_; }

    Editor& editor;
    Workbench& bench;
    QToolBar* bar;
    QWidget* content;

private:
    void catchUp();

    QStackedLayout* pages_;
    EmptyNote* note_;
    bool filling_ = false;
};

} // namespace tiltyard
