#include "widgets/balance/ReportPage.h"

#include "core/io/QtText.h"
#include "widgets/balance/ContenderButton.h"
#include "widgets/balance/ReportRuns.h"
#include "widgets/balance/ReportTableView.h"
#include "widgets/controls/ActionButton.h"
#include "widgets/controls/Buttons.h"
#include "widgets/controls/EmptyNote.h"
#include "widgets/controls/Icons.h"
#include "widgets/document/Document.h"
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

namespace tiltyard {

namespace {

template <class Widget>
Widget* namedPart(const char* name, const QString& accessibleName) {
    auto* widget = new Widget;
    widget->setObjectName(name);
    widget->setAccessibleName(accessibleName);
    return widget;
}

/// Gives each finding the height that its wrapped sentence needs, with the style's padding.
class WrappedFindings : public QStyledItemDelegate {
public:
    explicit WrappedFindings(QListWidget* list) : QStyledItemDelegate(list), list_(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QRect room(0, 0, std::max(40, list_->viewport()->width() - list_->iconSize().width() - 28), 0);
        return {1, option.fontMetrics.boundingRect(room, Qt::TextWordWrap, index.data().toString()).height() + 12};
    }

private:
    QListWidget* list_;
};

/// Replaces a combo box's entries, and keeps the choice if its text is still among them.
void refill(QComboBox* box, const QList<std::pair<QString, int>>& entries) {
    const QSignalBlocker quiet(box);
    const QString chosen = box->currentText();
    box->clear();
    for (const auto& [text, value] : entries) {
        box->addItem(text, value);
    }
    box->setCurrentIndex(std::max(0, box->findText(chosen)));
    box->setVisible(box->count() > 1);
}

} // namespace

ReportPage::ReportPage(ReportKind kind, Editor& editor, ReportRuns& runs, QWidget* parent)
    : QWidget(parent), kind_(kind), editor_(editor), runs_(runs),
      tables_(namedPart<QComboBox>("reportTable", tr("Table"))), views_(namedPart<QComboBox>("reportView", tr("View"))),
      filter_(namedPart<QLineEdit>("reportFilter", tr("Filter"))), status_(new ElidedLabel),
      method_(plainLabel({}, Look::Muted)), progress_(namedPart<QProgressBar>("reportProgress", tr("Progress"))),
      run_(toolButtonFor(editor.action("balance.run"))), body_(new QStackedWidget),
      empty_(new EmptyNote("balance", {})), view_(new ReportTableView),
      findings_(namedPart<QListWidget>("reportFindings", tr("Findings"))) {
    setObjectName("report." + toQt(keyOf(kind)));
    findings_->setFrameShape(QFrame::NoFrame);
    findings_->setWordWrap(true);
    findings_->setIconSize({16, 16});
    findings_->setItemDelegate(new WrappedFindings(findings_));
    findings_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    findings_->setResizeMode(QListView::Adjust);
    findings_->setTextElideMode(Qt::ElideNone);
    findings_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* splitter = new QSplitter;
    splitter->addWidget(view_);
    splitter->addWidget(findings_);
    splitter->setStretchFactor(0, 1);
    splitter->setSizes({700, 240});
    body_->addWidget(empty_);
    body_->addWidget(splitter);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addLayout(makeBar());
    layout->addWidget(body_, 1);
    method_->setWordWrap(true);
    method_->setContentsMargins(6, 2, 6, 3);
    layout->addWidget(method_);

    ticker_.setInterval(100);
    connect(&ticker_, &QTimer::timeout, this, [this] { progress_->setValue(qRound(100 * runs_.progress())); });
    connect(&runs, &ReportRuns::stateChanged, this, &ReportPage::showState);
    connect(&runs, &ReportRuns::reportChanged, this, [this](ReportKind changed) {
        if (changed == kind_) {
            takeReport();
        }
    });
    connect(tables_, &QComboBox::currentIndexChanged, this, &ReportPage::offerViews);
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
    takeReport();
}

QLayout* ReportPage::makeBar() {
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
    if (kind_ == ReportKind::BlockDistance) {
        bar->addWidget(pushButtonFor(editor_.action("balance.applyBlockDistance")));
    }
    if (kind_ == ReportKind::Duels) {
        auto* count = namedPart<QSpinBox>("reportDuels", tr("Number of duels"));
        count->setToolTip(count->accessibleName());
        count->setRange(2, 100000);
        count->setSingleStep(500);
        count->setKeyboardTracking(false);
        count->setValue(runs_.options().duels);
        connect(count, &QSpinBox::valueChanged, this, [this](int duels) {
            ReportOptions options = runs_.options();
            options.duels = duels;
            runs_.setOptions(options);
        });
        connect(&runs_, &ReportRuns::reportChanged, count, [this, count] {
            if (!count->hasFocus()) {
                count->setValue(runs_.options().duels);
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
    if (kind_ != ReportKind::Rules) {
        bar->addWidget(new ContenderButton(editor_.document(), runs_));
    }
    bar->addWidget(toolButtonFor(editor_.action("balance.baseline")));
    bar->addWidget(toolButtonFor(editor_.action("balance.save")));
    return bar;
}

void ReportPage::showEvent(QShowEvent*) {
    runs_.want(kind_);
    showState();
}

void ReportPage::hideEvent(QHideEvent*) {
    if (runs_.wanted() == kind_) {
        runs_.want(std::nullopt);
    }
}

SharedTable ReportPage::table() const {
    return tables_->count() == 0 ? nullptr : SharedTable(report_, &report_->tables[tables_->currentData().toUInt()]);
}

void ReportPage::takeReport() {
    report_ = runs_.report(kind_);
    QList<std::pair<QString, int>> titles;
    for (std::size_t i = 0; report_ && i < report_->tables.size(); ++i) {
        if (!report_->tables[i].rows.empty()) {
            titles.append({translated(report_->tables[i].title), static_cast<int>(i)});
        }
    }
    refill(tables_, titles);
    showFindings();
    offerViews();
}

void ReportPage::offerViews() {
    QList<std::pair<QString, int>> views;
    const SharedTable shown = table();
    if (shown && shown->figure == ReportFigure::HeatMap) {
        for (const std::size_t column : picturedColumns(*shown)) {
            views.append({translated(shown->columns[column].label), static_cast<int>(column)});
        }
    } else if (shown && shown->figure == ReportFigure::Curves) {
        views.append({tr("Plot"), 1});
    }
    if (!views.isEmpty()) {
        views.append({tr("Rows"), -1});
    }
    refill(views_, views);
    showTable();
}

void ReportPage::showTable() {
    const int pictured = views_->count() > 0 ? views_->currentData().toInt() : -1;
    const SharedTable shown = table();
    view_->present({shown, report_ && report_->compared,
                    pictured < 0 ? std::nullopt : std::optional<std::size_t>(pictured), filter_->text(),
                    editor_.document().project().settings.blockDistance,
                    report_ ? report_->recommendedBlockDistance : std::nullopt});
    filter_->setVisible(shown && shown->figure != ReportFigure::Curves);
    body_->setCurrentIndex(shown ? 1 : 0);
    showState();
}

void ReportPage::showFindings() {
    if (report_ && !report_->complete) {
        findings_->setEnabled(false);
        return;
    }
    findings_->clear();
    for (const Finding& finding : report_ ? std::span(report_->findings) : std::span<const Finding>()) {
        const QIcon sign = finding.key == "recommended" ? icon("info") : icon("warning", &Theme::warning);
        findings_->addItem(new QListWidgetItem(sign, translated(finding.sentence)));
    }
    findings_->setEnabled(true);
    findings_->setVisible(findings_->count() > 0);
}

void ReportPage::showState() {
    using enum ReportRuns::State;
    const ReportRuns::State state = runs_.state(kind_);
    const SharedTable shown = table();
    method_->setText(shown ? translated(shown->method) : QString());
    QString text = runs_.baseline() ? tr("Compared with %1.").arg(runs_.baseline()->name) : QString();
    if (state == Unsound) {
        text = tr("The project has a value that cannot be simulated. See Problems.");
    } else if (state == Cancelled) {
        text = tr("Cancelled: these figures are incomplete or out of date.");
    } else if (state != Fresh) {
        text = state == Stale && report_ ? tr("Out of date since your edit.") : tr("Simulating…");
    }
    status_->setText(text);
    status_->setToolTip(plainToolTip(text));
    setLook(status_, state == Fresh || state == Running ? Look::Muted : Look::Warning);
    empty_->setText(state == Fresh ? translated(adviceForEmpty(kind_)) : text);
    progress_->setVisible(state == Running);
    progress_->setValue(qRound(100 * runs_.progress()));
    state == Running ? ticker_.start() : ticker_.stop();

    QAction* next = editor_.action(state == Running ? "balance.cancel" : "balance.run");
    if (run_->defaultAction() != next) {
        run_->removeAction(run_->defaultAction());
        run_->setDefaultAction(next);
    }
    run_->setVisible(state == Running || state == Cancelled);
}

} // namespace tiltyard
