#pragma once

#include "core/analysis/bones/Coverage.h"
#include "widgets/weapons/panels/WorkbenchPanel.h"

#include <QFutureWatcher>

namespace tiltyard {

class NumberEdit;
class Plot;

/// Coverage and cost against the number of suggested bones. A click on the plot takes that suggestion.
class CoveragePanel : public WorkbenchPanel {
    Q_OBJECT

public:
    CoveragePanel(Editor& host, Workbench& worked);

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// All that the budgets depend on.
    struct Question {
        std::shared_ptr<const WeaponMesh> mesh;
        Weapon weapon;

        bool operator==(const Question&) const = default;
    };

    QString refresh() override;
    void ask();
    void showPlots();

    Plot* shares_;
    Plot* gaps_;
    NumberEdit* tolerance_;
    Question asked_;
    std::vector<BoneBudget> budgets_;
    QFutureWatcher<std::vector<BoneBudget>> working_;
};

} // namespace tiltyard
