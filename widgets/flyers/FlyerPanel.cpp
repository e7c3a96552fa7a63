#include "widgets/flyers/FlyerPanel.h"

#include "core/io/QtText.h"
#include "widgets/controls/Buttons.h"
#include "widgets/controls/EmptyState.h"
#include "widgets/controls/NumberEdit.h"
#include "widgets/controls/Numbers.h"
#include "widgets/document/Document.h"
#include "widgets/flyers/FlightForecast.h"
#include "widgets/flyers/FlightPlots.h"
#include "widgets/flyers/ReachView.h"
#include "widgets/scene/Preview.h"
#include "widgets/workspace/CommandIds.h"
#include "widgets/workspace/Editor.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QMenu>
#include <QPushButton>
#include <QStackedLayout>
#include <QToolButton>

namespace tiltyard::flyers {

FlyerPanel::FlyerPanel(workspace::Editor& editor, FlightForecast& forecast, const QList<QAction*>& presets,
                       QWidget* parent)
    : QWidget(parent), editor_(editor), forecast_(forecast), pages_(new QStackedLayout(this)), flyers_(new QComboBox),
      outcome_(new controls::ElidedLabel),
      back_(controls::pushButtonFor(editor.action(workspace::commands::flyersStopWatching))), plots_(new FlightPlots),
      reach_(new ReachView) {
    setObjectName("flyers.panel");
    auto* empty =
        new controls::EmptyState("flyer", tr("This scenario has no flyer. Add one to see where it will fly, and why."));
    if (QAction* add = editor.action(workspace::commands::levelAddFlyer)) {
        empty->addButton(add);
    }
    pages_->addWidget(empty);

    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(8, 6, 8, 4);
    column->setSpacing(4);
    column->addLayout(makeToolRow(presets));
    column->addWidget(plots_, 1);
    column->addWidget(reach_, 1);
    pages_->addWidget(page);
    showReach(false);

    refreshTimer_.setSingleShot(true);
    connect(&refreshTimer_, &QTimer::timeout, this, &FlyerPanel::refresh);
    connect(&forecast, &FlightForecast::changed, this, &FlyerPanel::scheduleRefresh);
    connect(&editor.preview(), &scene::Preview::changed, this, &FlyerPanel::scheduleRefresh);
    connect(plots_, &FlightPlots::timePicked, this, [this](double time) {
        editor_.preview().pause();
        editor_.preview().requestSeek(time);
    });
    connect(flyers_, &QComboBox::textActivated, this,
            [this](const QString& name) { emit flyerChosen(io::toStd(name)); });
}

QLayout* FlyerPanel::makeToolRow(const QList<QAction*>& presets) {
    flyers_->setObjectName("flyers.flyer");
    flyers_->setAccessibleName(tr("Flyer"));
    flyers_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    flyers_->setMinimumContentsLength(8);
    outcome_->setObjectName("flyers.outcome");

    auto* seconds = new controls::NumberEdit;
    seconds->setObjectName("flyers.seconds");
    seconds->setAccessibleName(tr("Seconds to look ahead"));
    seconds->setToolTip(tr("Seconds to look ahead"));
    seconds->setUnit(Unit::Seconds);
    seconds->setRange({1, 60});
    seconds->setStep(1);
    seconds->setValue(forecast_.seconds());
    seconds->setMaximumWidth(60);
    connect(seconds, &controls::NumberEdit::edited, &forecast_, &FlightForecast::setSeconds);

    QToolButton* type = controls::iconButton("settings", tr("Flyer type and presets"));
    type->setObjectName("flyers.typeMenu");
    type->setPopupMode(QToolButton::InstantPopup);
    type->setMenu(new QMenu(type));
    type->menu()->addAction(editor_.action(workspace::commands::flyersEditType));
    type->menu()->addSeparator();
    type->menu()->addActions(presets);

    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    row->addWidget(flyers_);
    row->addWidget(type);
    row->addWidget(seconds);
    row->addSpacing(6);
    row->addWidget(outcome_, 1);
    row->addWidget(back_);
    const auto addButton = [&](workspace::CommandId id, const QString& label) {
        auto* button = new QToolButton;
        QAction* action = editor_.action(id);
        action->setIconText(label);
        button->setDefaultAction(action);
        button->setObjectName(action->objectName() + "Button");
        button->setAccessibleName(action->text());
        button->setAutoRaise(true);
        row->addWidget(button);
        return button;
    };
    flightButtons_ = {addButton(workspace::commands::flyersPin, tr("Pin")),
                      addButton(workspace::commands::flyersBothRules, tr("Both Rules")),
                      addButton(workspace::commands::flyersThinks, tr("Thinks")),
                      addButton(workspace::commands::flyersBlast, tr("Blast")),
                      addButton(workspace::commands::flyersMapReach, tr("Reach Map"))};
    reachButtons_ = {addButton(workspace::commands::flyersPickStart, {}),
                     addButton(workspace::commands::flyersCloseReach, {})};
    return row;
}

void FlyerPanel::showReach(bool shown) {
    reach_->setVisible(shown);
    plots_->setVisible(!shown);
    for (QToolButton* button : reachButtons_) {
        button->setVisible(shown);
    }
    updateButtonLabels();
    scheduleRefresh();
}

/// Buttons show their text only while that leaves space for the outcome label.
void FlyerPanel::updateButtonLabels() {
    int needed = reach_->isVisibleTo(this) ? 760 : 540;
    for (const QToolButton* button : flightButtons_) {
        needed += fontMetrics().horizontalAdvance(button->text()) + 6;
    }
    for (QToolButton* button : flightButtons_) {
        button->setToolButtonStyle(width() >= needed ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
    }
}

void FlyerPanel::resizeEvent(QResizeEvent* /*event*/) {
    updateButtonLabels();
}

void FlyerPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void FlyerPanel::scheduleRefresh() {
    if (isVisible() && !refreshTimer_.isActive()) {
        refreshTimer_.start(editor_.preview().playing() ? 150 : 20);
    }
}

void FlyerPanel::refresh() {
    refreshFlyerList();
    back_->setVisible(editor_.preview().hasPreviewScenario());
    showOutcome();
    if (plots_->isVisibleTo(this)) {
        plots_->showForecast(forecast_, editor_.preview().time());
    }
}

void FlyerPanel::refreshFlyerList() {
    QStringList names;
    if (const Scenario* scenario = editor_.document().scenario()) {
        for (const Actor& actor : scenario->actors) {
            if (actor.kind == ActorKind::Flyer) {
                names.append(io::toQt(actor.name));
            }
        }
    }
    bool same = names.size() == flyers_->count();
    for (int i = 0; same && i < flyers_->count(); ++i) {
        same = flyers_->itemText(i) == names[i];
    }
    if (!same) {
        flyers_->clear();
        flyers_->addItems(names);
    }
    pages_->setCurrentIndex(names.isEmpty() ? 0 : 1);
    if (!names.isEmpty() && !names.contains(io::toQt(forecast_.flyer()))) {
        forecast_.setFlyer(io::toStd(names.first()));
    }
    flyers_->setCurrentText(io::toQt(forecast_.flyer()));
}

void FlyerPanel::showOutcome() {
    const previews::FlightTrack& track = forecast_.track();
    const Event* outcome = track.firstOutcomeFrom(editor_.preview().time());
    outcome = outcome ? outcome : track.firstOutcomeFrom(0);
    QString text;
    if (outcome) {
        const QString time = controls::numberText(outcome->t, 2);
        const QString reason = io::translated(outcome->reason.sentence);
        text = outcome->as<ArriveEvent>()  ? tr("Arrives at %1 s.").arg(time)
               : outcome->as<StuckEvent>() ? tr("Stuck at %1 s. %2").arg(time, reason)
                                           : tr("Circling at %1 s. %2").arg(time, reason);
    } else if (!track.points.empty()) {
        text = tr("No arrival by %1 s.").arg(controls::numberText(track.points.back().t, 0));
    }
    if (const Event* pinned = outcome ? forecast_.pinned().firstOutcomeFrom(0) : nullptr;
        pinned && pinned->as<ArriveEvent>()) {
        text = tr("%1 The pinned path arrives at %2 s.").arg(text, controls::numberText(pinned->t, 2));
    }
    if (text != outcome_->text()) {
        outcome_->setText(text);
        outcome_->setToolTip(controls::plainToolTip(text));
        controls::setWidgetStyle(outcome_, !outcome                     ? controls::WidgetStyle::Muted
                                           : outcome->as<ArriveEvent>() ? controls::WidgetStyle::Good
                                                                        : controls::WidgetStyle::Warning);
    }
}

} // namespace tiltyard::flyers
