#pragma once

#include "core/model/Path.h"

#include <QStackedWidget>

#include <memory>
#include <vector>

class QAction;
class QLabel;
class QToolButton;

namespace tiltyard::attacks {

class AimForm;
class RangeView;
class ShapingViewModel;
struct ShapedSwing;

/// The previewed attack's aim, its outcome, where it can hit, and its corrections on a timeline.
class ShapePanel : public QStackedWidget {
    Q_OBJECT

public:
    struct Actions {
        QAction* tool = nullptr;
        QAction* addKey = nullptr;
        QAction* reset = nullptr;
        QAction* makeItHit = nullptr;
    };

    ShapePanel(ShapingViewModel& viewModel, const Actions& actions, QWidget* parent = nullptr);

signals:
    void shown();
    void swingChanged();
    void revealRequested(const tiltyard::Path& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeBar(const Actions& actions);
    QLayout* makeTargetList();
    void refresh();
    void showRange();

    ShapingViewModel& viewModel_;
    std::shared_ptr<const ShapedSwing> swing_;
    QLabel* outcome_;
    AimForm* form_;
    RangeView* side_;
    RangeView* plan_;
    std::vector<QToolButton*> targets_;
};

} // namespace tiltyard::attacks
