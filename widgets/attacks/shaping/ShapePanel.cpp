#include "widgets/attacks/shaping/ShapePanel.h"

#include "core/io/QtText.h"
#include "core/model/Defaults.h"
#include "widgets/attacks/AttacksViewModel.h"
#include "widgets/attacks/ClipTimeline.h"
#include "widgets/attacks/shaping/AimForm.h"
#include "widgets/attacks/shaping/RangeView.h"
#include "widgets/attacks/shaping/ShapingViewModel.h"
#include "widgets/controls/ActionButton.h"
#include "widgets/controls/Buttons.h"
#include "widgets/controls/EmptyState.h"
#include "widgets/controls/Numbers.h"
#include "widgets/scene/Preview.h"

#include <QBoxLayout>
#include <QPixmap>
#include <QPushButton>

#include <algorithm>
#include <array>
#include <utility>

namespace tiltyard::attacks {
namespace {

/// Of the dummy.
constexpr std::array targetScales{0.3, 0.5, 1.0, 1.5};

previews::TargetSize dummyOfScale(double scale) {
    return {mannequin().height * scale, previews::dummyRadius * scale};
}

} // namespace

ShapePanel::ShapePanel(ShapingViewModel& viewModel, const Actions& actions, QWidget* parent)
    : QStackedWidget(parent), viewModel_(viewModel), outcome_(new controls::ElidedLabel),
      form_(new AimForm(viewModel.attacks())), side_(new RangeView(RangeView::Projection::Side)),
      plan_(new RangeView(RangeView::Projection::Plan)) {
    setObjectName("attacks.shape");
    addWidget(new controls::EmptyState("shape-swing", tr("Select an attack to aim it, correct it and see its range.")));

    auto* views = new QHBoxLayout;
    views->setContentsMargins(8, 0, 6, 4);
    views->setSpacing(6);
    views->addWidget(form_);
    views->addWidget(side_, 1);
    views->addWidget(plan_, 1);
    views->addLayout(makeTargetList());

    auto* timeline = new ClipTimeline(viewModel.attacks());
    timeline->setObjectName("attacks.shape.timeline");
    timeline->showOnly({ClipTracks::Kind::HitWindows, ClipTracks::Kind::Corrections});
    timeline->setFixedHeight(5 * fontMetrics().height() + 8);

    connect(timeline, &ClipTimeline::revealRequested, this, &ShapePanel::revealRequested);

    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(makeBar(actions));
    column->addLayout(views, 1);
    column->addWidget(timeline);
    addWidget(page);

    connect(&viewModel.attacks().preview(), &scene::Preview::changed, this, &ShapePanel::refresh);
}

QLayout* ShapePanel::makeBar(const Actions& actions) {
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(6, 3, 6, 3);
    bar->setSpacing(2);
    bar->addWidget(controls::toolButtonFor(actions.tool));
    bar->addWidget(controls::toolButtonFor(actions.addKey));
    bar->addWidget(controls::toolButtonFor(actions.reset));
    bar->addSpacing(8);
    outcome_->setObjectName("attacks.shape.outcome");
    bar->addWidget(outcome_, 1);
    bar->addWidget(controls::pushButtonFor(actions.makeItHit));
    return bar;
}

QLayout* ShapePanel::makeTargetList() {
    auto* list = new QVBoxLayout;
    list->setSpacing(1);
    list->addWidget(controls::plainLabel(tr("Height: hit at"), controls::WidgetStyle::Muted));
    for (const double scale : targetScales) {
        auto* button = new QToolButton;
        button->setObjectName(QStringLiteral("attacks.shape.target%1").arg(targets_.size()));
        button->setCheckable(true);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setIconSize({10, 10});
        button->setFixedWidth(22 * fontMetrics().horizontalAdvance(u'0'));
        button->setToolTip(tr("A target's height, and the distances ahead at which it is hit. Click to give the "
                              "opponent this size."));
        connect(button, &QToolButton::clicked, this, [this, scale] {
            previews::OpponentBody body = viewModel_.attacks().opponentBody();
            body.scale = scale;
            viewModel_.attacks().setOpponentBody(body);
            showRange();
        });
        list->addWidget(targets_.emplace_back(button));
    }
    list->addStretch();
    return list;
}

void ShapePanel::showEvent(QShowEvent* event) {
    QStackedWidget::showEvent(event);
    refresh();
    emit shown();
}

void ShapePanel::refresh() {
    if (!isVisible()) {
        return;
    }
    const std::shared_ptr<const ShapedSwing> swing = viewModel_.swing();
    if (std::exchange(swing_, swing) == swing) {
        return;
    }
    setCurrentIndex(swing ? 1 : 0);
    emit swingChanged();
    if (!swing) {
        return;
    }
    const std::optional<Event>& outcome = swing->trace.outcome;
    const QString sentence = outcome ? io::translated(outcome->reason.sentence) : QString();
    const QString pitch = controls::numberText(swing->trace.autoPitch, 1);
    outcome_->setText(swing->trace.autoPitch == 0 ? sentence : tr("Auto-aim adds %1°. %2").arg(pitch, sentence));
    controls::setWidgetStyle(outcome_, outcome && outcome->kind() == EventKind::Hit ? controls::WidgetStyle::Good
                                       : outcome && outcome->reason.nearestPass     ? controls::WidgetStyle::Warning
                                                                                    : controls::WidgetStyle::Plain);
    form_->refresh();
    showRange();
}

void ShapePanel::showRange() {
    const AttacksViewModel& attacks = viewModel_.attacks();
    if (!attacks.attack()) {
        return;
    }
    std::array<previews::TargetSize, targetScales.size()> sizes;
    std::ranges::transform(targetScales, sizes.begin(), dummyOfScale);
    const previews::StrikeRange range = previews::strikeRangeOf(attacks.resolvedLoadout(), *attacks.attack(), sizes);
    const Character& fighter = attacks.resolvedLoadout().rig.character();
    for (RangeView* view : {side_, plan_}) {
        view->setRange(range, {fighter.height, fighter.radius});
    }
    for (std::size_t i = 0; i < range.targets.size(); ++i) {
        const QString targetHeight = controls::numberText(sizes[i].height, 1);
        const std::optional<previews::HitDistances>& hit = range.targets[i].ahead();
        targets_[i]->setText(
            hit ? tr("%1 m: %2–%3 m")
                      .arg(targetHeight, controls::numberText(hit->nearest, 1), controls::numberText(hit->farthest, 1))
                : tr("%1 m: missed").arg(targetHeight));
        targets_[i]->setChecked(attacks.opponentBody().scale == targetScales[i]);
        QPixmap swatch(10, 10);
        swatch.fill(RangeView::colourOfTarget(i));
        targets_[i]->setIcon(swatch);
    }
}

} // namespace tiltyard::attacks
