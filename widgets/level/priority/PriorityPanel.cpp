#include "widgets/level/priority/PriorityPanel.h"

#include "core/io/QtText.h"
#include "widgets/controls/ActionButton.h"
#include "widgets/controls/Buttons.h"
#include "widgets/controls/EmptyState.h"
#include "widgets/controls/NumberEdit.h"
#include "widgets/document/Document.h"
#include "widgets/level/priority/PlanView.h"
#include "widgets/level/priority/PriorityAnalysis.h"
#include "widgets/level/priority/PriorityStack.h"
#include "widgets/scene/Overlays.h"
#include "widgets/workspace/CommandIds.h"
#include "widgets/workspace/Editor.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QSlider>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolButton>

namespace tiltyard::level {
namespace {

/// The slider counts in twentieths of a metre.
constexpr double sliderStepsPerMetre = 20;

QWidget* makePane(QLayout* bar, QLayout* content) {
    auto* pane = new QWidget;
    auto* layout = new QVBoxLayout(pane);
    layout->setContentsMargins(6, 4, 6, 6);
    layout->setSpacing(4);
    layout->addLayout(bar);
    layout->addLayout(content, 1);
    return pane;
}

} // namespace

PriorityPanel::PriorityPanel(workspace::Editor& editor, PriorityAnalysis& analysis)
    : editor_(editor), analysis_(analysis), stackPages_(new QStackedWidget), rule_(new QComboBox),
      height_(new controls::NumberEdit), slider_(new QSlider) {
    setObjectName(QStringLiteral("priorityPanel"));
    auto* empty = new controls::EmptyState(
        QStringLiteral("volume"),
        tr("Add water, and then a dry volume inside it, to see here which of them wins where."));
    empty->addButton(editor.action(workspace::commands::levelAddWater));
    empty->addButton(editor.action(workspace::commands::levelAddDryVolume));
    stackPages_->addWidget(empty);
    stackPages_->addWidget(makeStackPane());

    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(stackPages_);
    splitter->addWidget(makePlanPane());
    splitter->setSizes({570, 430});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitter);

    for (const auto signal : {&document::Document::changed, &document::Document::modelsChanged}) {
        connect(&editor.document(), signal, this, &PriorityPanel::refresh, Qt::QueuedConnection);
    }
    connect(&analysis, &PriorityAnalysis::changed, this, &PriorityPanel::refresh);
}

QWidget* PriorityPanel::makeStackPane() {
    rule_->setObjectName(QStringLiteral("splashRule"));
    rule_->setAccessibleName(tr("Splash rule"));
    const std::array helps{tr("Only the winner at the feet wets a step or splashes."),
                           tr("The priority bug: every volume that a body touches wets and hurts it."),
                           tr("Not recommended: it silences wading, and a dry room can still be wet.")};
    for (const SplashRule rule : allValues<SplashRule>()) {
        rule_->addItem(io::translated(labelOf(rule)));
        rule_->setItemData(rule_->count() - 1, helps[static_cast<std::size_t>(rule)], Qt::ToolTipRole);
    }
    connect(rule_, &QComboBox::activated, this, [this](int index) {
        editor_.document().edit(tr("Change splash rule"), [index](Project& project) {
            project.settings.splashRule = static_cast<SplashRule>(index);
        });
    });

    auto* bar = new QHBoxLayout;
    bar->addWidget(controls::plainLabel(tr("Splash rule"), controls::WidgetStyle::Muted));
    bar->addWidget(rule_);
    bar->addStretch();
    bar->addWidget(controls::toolButtonFor(editor_.action(workspace::commands::levelRaise)));
    bar->addWidget(controls::toolButtonFor(editor_.action(workspace::commands::levelLower)));
    auto* content = new QHBoxLayout;
    content->addWidget(new PriorityStack(editor_.document(), editor_.preview()));
    return makePane(bar, content);
}

QWidget* PriorityPanel::makePlanPane() {
    height_->setObjectName(QStringLiteral("sliceHeight"));
    height_->setAccessibleName(tr("Height of the slice"));
    height_->setUnit(Unit::Metres);
    height_->setMaximumWidth(90);
    for (const auto signal : {&controls::NumberEdit::edited, &controls::NumberEdit::dragged}) {
        connect(height_, signal, this, [this](double height) { analysis_.setHeight(height); });
    }
    slider_->setObjectName(QStringLiteral("sliceSlider"));
    slider_->setAccessibleName(height_->accessibleName());
    connect(slider_, &QSlider::valueChanged, this,
            [this](int steps) { analysis_.setHeight(steps / sliderStepsPerMetre); });

    auto* plan = new PlanView(editor_.document(), editor_.preview(), analysis_);
    plan->showsPriorityBug = [this] { return editor_.overlays().shows(scene::Overlay::PriorityBug); };

    auto* bar = new QHBoxLayout;
    bar->addWidget(controls::plainLabel(tr("Slice at"), controls::WidgetStyle::Muted));
    bar->addWidget(height_);
    bar->addStretch();
    bar->addWidget(controls::toolButtonFor(editor_.action(workspace::commands::levelSlice)));
    auto* content = new QHBoxLayout;
    content->addWidget(plan, 1);
    content->addWidget(slider_);
    return makePane(bar, content);
}

void PriorityPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void PriorityPanel::refresh() {
    if (!isVisible()) {
        return;
    }
    const Project& project = editor_.document().project();
    stackPages_->setCurrentIndex(project.volumes.empty() ? 0 : 1);
    rule_->setCurrentIndex(static_cast<int>(project.settings.splashRule));
    height_->setValue(analysis_.height());
    Bounds bounds = analysis_.slice().bounds;
    bounds.include(analysis_.walls().bounds);
    if (!bounds.empty() && !slider_->isSliderDown()) {
        const QSignalBlocker blocker(slider_);
        slider_->setRange(qRound(bounds.low.y * sliderStepsPerMetre), qRound(bounds.high.y * sliderStepsPerMetre));
        slider_->setValue(qRound(analysis_.height() * sliderStepsPerMetre));
    }
}

} // namespace tiltyard::level
