#pragma once

#include "tests/journeys/monkey/Choices.h"

#include <QPointer>
#include <QTimer>

#include <map>

class QDialog;

namespace tiltyard::shell {
class PanelDock;
} // namespace tiltyard::shell

namespace tiltyard::test {

class Journey;
class Usage;

/// Does seeded, random things to the window, and answers its menus and dialogs. It writes only in the journey's folder.
class Monkey : public QObject {
public:
    /// It imports only `files`.
    Monkey(Journey& journey, std::uint64_t seed, QStringList files, Usage& usage);
    ~Monkey() override;

    /// One action, which never leaves the project. Each of these returns what it did.
    QString act();

    /// Works the handles of the Attacks workspace's tool that `command` starts.
    QString useToolOf(const QString& command);

    /// Opens another project or closes the window, whatever work is under way.
    QString leaveProject();

    /// Cancels the jobs, and answers the dialogs that they still bring.
    void finish();

private:
    QString complete(const QString& description);
    QString runCommand();
    QString selectItem();
    QString usePanel();
    QString useTool();
    QString usePointer();
    QString dragFrom(const QPoint& from);
    QString useKeys();
    QString dropFile();
    QList<QPoint> handles() const;
    void answerWindows();
    void usePopup(QWidget& popup);
    void answerDialog(QDialog& dialog);

    Journey& it_;
    Choices choices_;
    QStringList files_;
    Usage& usage_;
    /// Of commands and panels, by this monkey alone, so that a seed can be run again by itself.
    std::map<const QObject*, int> uses_;
    QPointer<shell::PanelDock> panel_;
    QWidgetList answering_; ///< The dialogs whose answers are under way. One may open during the answer to another.
    QTimer popupTimer_;
};

} // namespace tiltyard::test
