#include "widgets/weapons/panels/CoveragePanel.h"

#include "widgets/controls/NumberEdit.h"
#include "widgets/controls/Plot.h"
#include "widgets/document/Background.h"
#include "widgets/document/Document.h"
#include "widgets/weapons/WeaponEdits.h"
#include "widgets/weapons/WeaponsViewModel.h"
#include "widgets/workspace/CommandIds.h"

#include <QHBoxLayout>
#include <QToolBar>

namespace tiltyard::weapons {

CoveragePanel::CoveragePanel(workspace::Editor& hostEditor, WeaponsViewModel& weaponsModel)
    : WeaponPanel(hostEditor, weaponsModel, "coveragePanel"), coveragePlot_(new controls::Plot),
      gapPlot_(new controls::Plot), tolerance_(new controls::NumberEdit) {
    tolerance_->setObjectName("coverageTolerance");
    tolerance_->setUnit(Unit::Metres);
    tolerance_->setStep(0.01);
    tolerance_->setRange(Weapon::type().find("coverageTolerance")->range);
    addCommands({workspace::commands::weaponsShowCoverage});
    addField(tr("Tolerance"), tolerance_);
    bar->addSeparator();
    addCommands({workspace::commands::weaponsPaint, workspace::commands::weaponsClearPaint,
                 workspace::commands::weaponsFlipGrip});
    connect(tolerance_, &controls::NumberEdit::edited, this, [this](double value) {
        viewModel.editWeapon(tr("Change tolerance"), [value](Weapon& weapon) { weapon.coverageTolerance = value; });
    });

    coveragePlot_->setObjectName("coveragePlot");
    coveragePlot_->setAccessibleName(tr("Coverage and cost by number of bones"));
    gapPlot_->setObjectName("gapPlot");
    gapPlot_->setAccessibleName(tr("Worst gap by number of bones"));
    auto* row = new QHBoxLayout(content);
    row->setContentsMargins(0, 0, 0, 0);
    for (controls::Plot* plot : {coveragePlot_, gapPlot_}) {
        row->addWidget(plot);
        plot->setCursor(Qt::PointingHandCursor);
        connect(plot, &controls::Plot::picked, this,
                [this](double count) { WeaponEdits(viewModel).suggest(static_cast<int>(count)); });
    }
    connect(&viewModel.document(), &document::Document::committed, this, &CoveragePanel::requestBudgets);
    connect(&watcher_, &QFutureWatcherBase::finished, this, [this] {
        budgets_ = watcher_.result();
        if (isVisible()) {
            requestBudgets();
            showPlots();
        }
    });
}

void CoveragePanel::showEvent(QShowEvent* event) {
    viewModel.set(&WeaponViewOptions::coverage, true);
    WeaponPanel::showEvent(event);
}

QString CoveragePanel::refresh() {
    if (!viewModel.mesh()) {
        return tr("Coverage is measured on a weapon's model. Import one, or start from a built-in one.");
    }
    tolerance_->setValue(viewModel.weapon()->coverageTolerance);
    requestBudgets();
    showPlots();
    return {};
}

void CoveragePanel::requestBudgets() {
    if (!isVisible() || !viewModel.mesh() || watcher_.isRunning() || viewModel.document().inTransaction()) {
        return;
    }
    const Weapon& weapon = *viewModel.weapon();
    const BudgetInputs inputs{viewModel.mesh(),
                              {.scale = weapon.scale,
                               .shield = weapon.shield,
                               .flipGrip = weapon.flipGrip,
                               .strikingPart = weapon.strikingPart,
                               .coverageTolerance = weapon.coverageTolerance}};
    if (inputs != requested_) {
        if (inputs.mesh != requested_.mesh) {
            budgets_.clear();
        }
        requested_ = inputs;
        watcher_.setFuture(
            document::runInBackground([inputs] { return authoring::boneBudgets(*inputs.mesh, inputs.weapon, 10); }));
    }
}

void CoveragePanel::showPlots() {
    using Style = controls::PlotSeries::Style;
    controls::PlotSeries covered{tr("Suggested"), {}, Style::MarkedLine};
    controls::PlotSeries gap = covered;
    controls::PlotSeries cost{tr("Traces to test"), {}, Style::MarkedLine, true};
    controls::PlotSeries currentCovered{tr("Now"), {}, Style::Points};
    controls::PlotSeries currentGap = currentCovered;
    for (const authoring::BoneBudget& budget : budgets_) {
        covered.points.append(QPointF(budget.bones, 100 * budget.coverage.fraction));
        gap.points.append(QPointF(budget.bones, 100 * budget.coverage.maxDistance));
        cost.points.append(QPointF(budget.bones, static_cast<double>(budget.traces)));
    }
    if (const auto current = viewModel.coverage();
        current && !budgets_.empty() && std::isfinite(current->maxDistance)) {
        const auto bones = static_cast<double>(viewModel.weapon()->bones.size());
        currentCovered.points.append({bones, 100 * current->fraction});
        currentGap.points.append({bones, 100 * current->maxDistance});
    }
    const controls::PlotAxis bones{.title = tr("Bones"), .wholeNumbers = true};
    const QString waiting = watcher_.isRunning() ? tr("Measuring…") : tr("No part of the weapon strikes.");
    coveragePlot_->setData({.x = bones,
                            .y = {tr("Covered"), tr("%"), 0, 100},
                            .right = {.title = tr("Cost"), .min = 0, .wholeNumbers = true},
                            .series = {covered, currentCovered, cost},
                            .emptyText = waiting});
    gapPlot_->setData(
        {.x = bones,
         .y = {tr("Worst gap"), tr("cm"), 0},
         .series = {gap, currentGap},
         .marks = {{.label = tr("tolerance"), .at = 100 * requested_.weapon.coverageTolerance, .horizontal = true}},
         .emptyText = waiting});
}

} // namespace tiltyard::weapons
