#include "widgets/balance/ReportPage.h"

#include "core/io/QtText.h"
#include "widgets/balance/ReportRunner.h"
#include "widgets/balance/ReportScopeButton.h"
#include "widgets/balance/ReportTableView.h"
#include "widgets/controls/ActionButton.h"
#include "widgets/controls/Buttons.h"
#include "widgets/controls/EmptyState.h"
#include "widgets/controls/Icons.h"
#include "widgets/document/Document.h"
#include "widgets/workspace/CommandIds.h"
#include "widgets/workspace/Editor.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>
#include <QSplitter>
#include <QStyledItemDelegate>

#include <algorithm>

namespace tiltyard::balance {

namespace {

template <class Widget>
Widget* makeNamed(const char* name, const QString& accessibleName) {
    auto* widget = new Widget;
    widget->setObjectName(name);
    widget->setAccessibleName(accessibleName);
    return widget;
}

/// Gives each finding the height that its wrapped sentence needs, with the style's padding.
class FindingDelegate : public QStyledItemDelegate {
public:
    explicit FindingDelegate(QListWidget* list) : QStyledItemDelegate(list), list_(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QRect textRect(0, 0, std::max(40, list_->viewport()->width() - list_->iconSize().width() - 28), 0);
        return {1, option.fontMetrics.boundingRect(textRect, Qt::TextWordWrap, index.data().toString()).height() + 12};
    }

private:
    QListWidget* list_;
};

/// Replaces a combo box's entries, and keeps the choice if its text is still among them.
void refill(QComboBox* box, const QList<std::pair<QString, int>>& entries) {
    const QSignalBlocker blocker(box);
    const QString chosen = box->currentText();
    box->clear();
    for (const auto& [text, value] : entries) {
        box->addItem(text, value);
    }
    box->setCurrentIndex(std::max(0, box->findText(chosen)));
    box->setVisible(box->count() > 1);
}

} // namespace

ReportPage::ReportPage(reports::ReportKind kind, workspace::Editor& editor, ReportRunner& runner, QWidget* parent)
    : QWidget(parent), kind_(kind), editor_(editor), runner_(runner),
      tables_(makeNamed<QComboBox>("reportTable", tr("Table"))), views_(makeNamed<QComboBox>("reportView", tr("View"))),
      filter_(makeNamed<QLineEdit>("reportFilter", tr("Filter"))), status_(new controls::ElidedLabel),
      method_(controls::plainLabel({}, controls::WidgetStyle::Muted)),
      progress_(makeNamed<QProgressBar>("reportProgress", tr("Progress"))),
      run_(controls::toolButtonFor(editor.action(workspace::commands::balanceRun))), body_(new QStackedWidget),
      emptyState_(new controls::EmptyState("balance", {})), view_(new ReportTableView),
      findings_(makeNamed<QListWidget>("reportFindings", tr("Findings"))) {
    setObjectName("report." + io::toQt(keyOf(kind)));
    findings_->setFrameShape(QFrame::NoFrame);
    findings_->setWordWrap(true);
    findings_->setIconSize({16, 16});
    findings_->setItemDelegate(new FindingDelegate(findings_));
    findings_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    findings_->setResizeMode(QListView::Adjust);
    findings_->setTextElideMode(Qt::ElideNone);
    findings_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* splitter = new QSplitter;
    splitter->addWidget(view_);
    splitter->addWidget(findings_);
    splitter->setStretchFactor(0, 1);
    splitter->setSizes({700, 240});
    body_->addWidget(emptyState_);
    body_->addWidget(splitter);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addLayout(makeToolBar());
    layout->addWidget(body_, 1);
    method_->setWordWrap(true);
    method_->setContentsMargins(6, 2, 6, 3);
    layout->addWidget(method_);

    progressTimer_.setInterval(100);
    connect(&progressTimer_, &QTimer::timeout, this, [this] { progress_->setValue(qRound(100 * runner_.progress())); });
    connect(&runner, &ReportRunner::stateChanged, this, &ReportPage::showState);
    connect(&runner, &ReportRunner::reportChanged, this, [this](reports::ReportKind changed) {
        if (changed == kind_) {
            onReportChanged();
        }
    });
    connect(tables_, &QComboBox::currentIndexChanged, this, &ReportPage::updateViews);
    connect(views_, &QComboBox::currentIndexChanged, this, &ReportPage::showTable);
    connect(filter_, &QLineEdit::textChanged, this, &ReportPage::showTable);
    connect(view_, &ReportTableView::chosen, this, [this](std::size_t row, std::size_t column) {
        const SharedTable shown = table();
        emit cellChosen(*shown, row, column);
    });
    for (const auto signal : {&QListWidget::itemPressed, &QListWidget::itemActivated}) {
        connect(findings_, signal, this, [this](QListWidgetItem* item) {
            emit findingChosen(report_->findings[static_cast<std::size_t>(findings_->row(item))]);
        });
    }
    onReportChanged();
}

QLayout* ReportPage::makeToolBar() {
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(6, 4, 6, 4);
    bar->setSpacing(6);
    for (QComboBox* box : {tables_, views_}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        bar->addWidget(box);
    }
    filter_->setPlaceholderText(tr("Filter"));
    filter_->setClearButtonEnabled(true);
    filter_->setMaximumWidth(130);
    bar->addWidget(filter_);
    if (kind_ == reports::ReportKind::BlockDistance) {
        bar->addWidget(controls::pushButtonFor(editor_.action(workspace::commands::balanceApplyBlockDistance)));
    }
    if (kind_ == reports::ReportKind::Duels) {
        auto* count = makeNamed<QSpinBox>("reportDuels", tr("Number of duels"));
        count->setToolTip(count->accessibleName());
        count->setRange(2, 100000);
        count->setSingleStep(500);
        count->setKeyboardTracking(false);
        count->setValue(runner_.options().duels);
        connect(count, &QSpinBox::valueChanged, this, [this](int duels) {
            reports::ReportOptions options = runner_.options();
            options.duels = duels;
            runner_.setOptions(options);
        });
        connect(&runner_, &ReportRunner::reportChanged, count, [this, count] {
            if (!count->hasFocus()) {
                count->setValue(runner_.options().duels);
            }
        });
        bar->addWidget(count);
    }
    status_->setObjectName("reportStatus");
    bar->addWidget(status_, 1);
    progress_->setMaximumWidth(110);
    progress_->setTextVisible(false);
    bar->addWidget(progress_);
    bar->addWidget(run_);
    if (kind_ != reports::ReportKind::Rules) {
        bar->addWidget(new ReportScopeButton(editor_.document(), runner_));
    }
    bar->addWidget(controls::toolButtonFor(editor_.action(workspace::commands::balanceBaseline)));
    bar->addWidget(controls::toolButtonFor(editor_.action(workspace::commands::balanceSave)));
    return bar;
}

void ReportPage::showEvent(QShowEvent*) {
    runner_.setActiveKind(kind_);
    showState();
}

void ReportPage::hideEvent(QHideEvent*) {
    if (runner_.activeKind() == kind_) {
        runner_.setActiveKind(std::nullopt);
    }
}

SharedTable ReportPage::table() const {
    return tables_->count() == 0 ? nullptr : SharedTable(report_, &report_->tables[tables_->currentData().toUInt()]);
}

void ReportPage::onReportChanged() {
    report_ = runner_.report(kind_);
    QList<std::pair<QString, int>> titles;
    for (std::size_t i = 0; report_ && i < report_->tables.size(); ++i) {
        if (!report_->tables[i].rows.empty()) {
            titles.append({io::translated(report_->tables[i].title), static_cast<int>(i)});
        }
    }
    refill(tables_, titles);
    showFindings();
    updateViews();
}

void ReportPage::updateViews() {
    QList<std::pair<QString, int>> views;
    const SharedTable shown = table();
    if (shown && shown->chart == reports::ChartKind::HeatMap) {
        for (const std::size_t column : reports::chartedColumns(*shown)) {
            views.append({io::translated(shown->columns[column].label), static_cast<int>(column)});
        }
    } else if (shown && shown->chart == reports::ChartKind::Curves) {
        views.append({tr("Plot"), 1});
    }
    if (!views.isEmpty()) {
        views.append({tr("Rows"), -1});
    }
    refill(views_, views);
    showTable();
}

void ReportPage::showTable() {
    const int chartedColumn = views_->count() > 0 ? views_->currentData().toInt() : -1;
    const SharedTable shown = table();
    view_->setContent({shown, report_ && report_->compared,
                       chartedColumn < 0 ? std::nullopt : std::optional<std::size_t>(chartedColumn), filter_->text(),
                       editor_.document().project().settings.blockDistance,
                       report_ ? report_->recommendedBlockDistance : std::nullopt});
    filter_->setVisible(shown && shown->chart != reports::ChartKind::Curves);
    body_->setCurrentIndex(shown ? 1 : 0);
    showState();
}

void ReportPage::showFindings() {
    if (report_ && !report_->complete) {
        findings_->setEnabled(false);
        return;
    }
    findings_->clear();
    for (const reports::Finding& finding :
         report_ ? std::span(report_->findings) : std::span<const reports::Finding>()) {
        const QIcon sign = finding.key == "recommended" || finding.key == "mostDamaging"
                               ? controls::icon("info")
                               : controls::icon("warning", &controls::Theme::warning);
        findings_->addItem(new QListWidgetItem(sign, io::translated(finding.sentence)));
    }
    findings_->setEnabled(true);
    findings_->setVisible(findings_->count() > 0);
}

void ReportPage::showState() {
    using enum ReportRunner::State;
    const ReportRunner::State state = runner_.state(kind_);
    const SharedTable shown = table();
    method_->setText(shown ? io::translated(shown->methodology) : QString());
    QString text = runner_.baseline() ? tr("Compared with %1.").arg(runner_.baseline()->name) : QString();
    if (state == Invalid) {
        text = tr("The project has a value that cannot be simulated. See Problems.");
    } else if (state == Cancelled) {
        text = tr("Cancelled: these figures are incomplete or out of date.");
    } else if (state != UpToDate) {
        text = state == Stale && report_ ? tr("Out of date since your edit.") : tr("Simulating…");
    }
    status_->setText(text);
    status_->setToolTip(controls::plainToolTip(text));
    controls::setWidgetStyle(status_, state == UpToDate || state == Running ? controls::WidgetStyle::Muted
                                                                            : controls::WidgetStyle::Warning);
    emptyState_->setText(state == UpToDate ? io::translated(reports::emptyReportHint(kind_)) : text);
    progress_->setVisible(state == Running);
    progress_->setValue(qRound(100 * runner_.progress()));
    state == Running ? progressTimer_.start() : progressTimer_.stop();

    QAction* next =
        editor_.action(state == Running ? workspace::commands::balanceCancel : workspace::commands::balanceRun);
    if (run_->defaultAction() != next) {
        run_->removeAction(run_->defaultAction());
        run_->setDefaultAction(next);
    }
    run_->setVisible(state == Running || state == Cancelled);
}

} // namespace tiltyard::balance
