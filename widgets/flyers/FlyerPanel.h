#pragma once

#include <QTimer>
#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QStackedLayout;
class QToolButton;

namespace tiltyard::workspace {
class Editor;
} // namespace tiltyard::workspace

namespace tiltyard::flyers {

class FlightForecast;
class FlightPlots;
class ReachView;

/// The Flyers tab: which flyer is followed, how its flight ends, its plots and its reach map.
/// Its buttons are the commands that `FlyerTuning` has added.
class FlyerPanel : public QWidget {
    Q_OBJECT

public:
    FlyerPanel(workspace::Editor& editor, FlightForecast& forecast, const QList<QAction*>& presets,
               QWidget* parent = nullptr);

    ReachView& reachView() { return *reach_; }

    /// Shows the reach map in place of the plots, or the plots again.
    void showReach(bool shown);

signals:
    void flyerChosen(const std::string& name);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makeToolRow(const QList<QAction*>& presets);
    void updateButtonLabels();
    void scheduleRefresh();
    void refresh();
    void refreshFlyerList();
    void showOutcome();

    workspace::Editor& editor_;
    FlightForecast& forecast_;
    QStackedLayout* pages_ = nullptr;
    QComboBox* flyers_ = nullptr;
    QLabel* outcome_ = nullptr;
    QPushButton* back_ = nullptr;
    FlightPlots* plots_ = nullptr;
    ReachView* reach_ = nullptr;
    QList<QToolButton*> flightButtons_;
    QList<QToolButton*> reachButtons_;
    QTimer refreshTimer_; ///< Keeps the plots to a few repaints a second while playing.
};

} // namespace tiltyard::flyers
