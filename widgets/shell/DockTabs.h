#pragma once

#include <QObject>

class QTabBar;

namespace tiltyard::shell {

class PanelDock;

/// Makes a bar of dock tabs do what their title bars would: close, float by a double click or a drag, and show a menu.
class DockTabs : public QObject {
    Q_OBJECT

public:
    /// Qt makes and refills the bars by itself, so call this for each of them whenever the docks have changed.
    static void attachTo(QTabBar& bar);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    explicit DockTabs(QTabBar& bar);

    /// Null if there is no such tab.
    PanelDock* dockAt(int tab) const;

    QTabBar& bar_;
    PanelDock* pressed_ = nullptr;
};

} // namespace tiltyard::shell
