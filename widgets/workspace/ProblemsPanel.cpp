#include "widgets/workspace/ProblemsPanel.h"

#include "core/animation/ModelSet.h"
#include "core/checks/CheckProject.h"
#include "core/io/ProjectFile.h"
#include "core/io/QtText.h"
#include "core/model/ValueRef.h"
#include "core/validation/Validation.h"
#include "widgets/controls/Buttons.h"
#include "widgets/controls/EmptyState.h"
#include "widgets/controls/Icons.h"
#include "widgets/document/Document.h"
#include "widgets/inspector/Candidates.h"
#include "widgets/inspector/Captions.h"
#include "widgets/workspace/Editor.h"

#include <QDir>
#include <QHeaderView>
#include <QPushButton>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTreeWidget>
#include <QVBoxLayout>

#include <algorithm>

namespace tiltyard::workspace {
namespace {

enum ProblemColumn : int { WhatColumn, WhereColumn, FixColumn };

constexpr std::size_t maxProblemsListed = 200;

QString lastStepsOf(const QString& breadcrumb) {
    return breadcrumb.section(u'\u203a', -2).trimmed();
}

/// Makes a row as tall as its message needs, which a tree does not do by itself.
class WrappedMessage : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        constexpr int iconAndMargins = 36;
        const int width = static_cast<const QTreeView*>(parent())->columnWidth(WhatColumn) - iconAndMargins;
        return option.fontMetrics.boundingRect({0, 0, width, 0}, Qt::TextWordWrap, index.data().toString()).size() +
               QSize(0, 10);
    }
};

void applyFixAmong(Editor& editor, const Problem& problem, const std::vector<Problem>& current) {
    const auto same = std::ranges::find_if(current, [&](const Problem& other) {
        return other.check == problem.check && other.path == problem.path && other.message == problem.message;
    });
    if (same != current.end() && same->fix) {
        const Fix fix = *same->fix;
        editor.selectEvent(nullptr);
        editor.document().edit(io::translated(fix.label), fix.apply);
    }
}

} // namespace

ProblemsPanel::ProblemsPanel(Editor& editor, QWidget* parent)
    : QStackedWidget(parent), editor_(editor), list_(new QTreeWidget),
      empty_(new controls::EmptyState(
          QStringLiteral("ok"), ProblemsPanel::tr("No problems. The project is checked again after every edit."))),
      checking_(new controls::EmptyState(QStringLiteral("clock"), ProblemsPanel::tr("Checking the project…"))),
      cancelled_(new controls::EmptyState(
          QStringLiteral("clock"),
          ProblemsPanel::tr("The checks were cancelled. They run again after the next edit."))) {
    setObjectName(QStringLiteral("problemsPanel"));
    list_->setObjectName(QStringLiteral("problems"));
    list_->setAccessibleName(tr("Problems"));
    list_->setHeaderLabels({tr("Problem"), tr("Where"), tr("Fix")});
    list_->setRootIsDecorated(false);
    list_->setWordWrap(true);
    list_->setItemDelegateForColumn(WhatColumn, new WrappedMessage(list_));
    list_->setIconSize({16, 16});
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(WhatColumn, QHeaderView::Stretch);
    list_->header()->resizeSection(WhereColumn, 170);
    addWidget(empty_);
    addWidget(checking_);
    addWidget(cancelled_);
    addWidget(list_);

    const auto revealProblem = [this](QTreeWidgetItem* item) {
        const auto row = static_cast<std::size_t>(list_->indexOfTopLevelItem(item));
        if (const std::vector<Problem>& problems = editor_.document().problems(); row < problems.size()) {
            editor_.reveal(Path(problems[row].path));
        }
    };
    connect(list_, &QTreeWidget::itemClicked, this, revealProblem);
    connect(list_, &QTreeWidget::itemActivated, this, revealProblem);
    connect(list_->header(), &QHeaderView::sectionResized, list_, &QTreeView::doItemsLayout, Qt::QueuedConnection);
    connect(&editor.document(), &document::Document::problemsChanged, this, [this] {
        stale_ = true;
        refresh();
    });
    connect(&editor.document(), &document::Document::checkingChanged, this, &ProblemsPanel::choosePage);
}

void ProblemsPanel::choosePage() {
    const document::Document& document = editor_.document();
    if (document.problems().empty()) {
        setCurrentWidget(document.checksCancelled() ? cancelled_ : document.checking() ? checking_ : empty_);
    } else {
        setCurrentWidget(list_);
    }
}

void ProblemsPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void ProblemsPanel::refresh() {
    if (!isVisible() || !std::exchange(stale_, false)) {
        return;
    }
    const std::vector<Problem>& problems = editor_.document().problems();
    const int scrolled = list_->verticalScrollBar()->value();
    list_->clear();
    list_->header()->resizeSection(FixColumn, 40);
    for (std::size_t i = 0; i < std::min(problems.size(), maxProblemsListed); ++i) {
        addRow(problems[i]);
    }
    if (problems.size() > maxProblemsListed) {
        const int rest = static_cast<int>(problems.size() - maxProblemsListed);
        (new QTreeWidgetItem(list_, {tr("%n more will be listed as these are fixed.", nullptr, rest)}))->setFlags({});
    }
    list_->doItemsLayout();
    list_->verticalScrollBar()->setValue(scrolled);
    choosePage();
}

void ProblemsPanel::addRow(const Problem& problem) {
    const Project& project = editor_.document().project();
    const bool error = problem.severity == Severity::Error;
    auto* item = new QTreeWidgetItem(
        list_, {io::translated(problem.message), lastStepsOf(inspector::breadcrumbFor(project, problem.path))});
    item->setIcon(WhatColumn, controls::icon(QLatin1String(error ? "error" : "warning"),
                                             error ? &controls::Theme::error : &controls::Theme::warning));
    item->setData(WhatColumn, Qt::AccessibleDescriptionRole, error ? tr("Error") : tr("Warning"));
    item->setToolTip(WhereColumn, controls::plainToolTip(inspector::breadcrumbFor(project, problem.path)));

    const std::optional<ConstValueRef> value = ConstValueRef(project).find(problem.path);
    const bool missing = problem.check == validation::missingModelCheck && value && value->kind() == Kind::String;
    if (!missing && !problem.fix) {
        return;
    }
    const QString label = missing ? tr("Locate…") : io::translated(problem.fix->label);
    auto* button =
        new QPushButton(fontMetrics().elidedText(label, Qt::ElideRight, 220).replace(u'&', QLatin1String("&&")));
    button->setObjectName(QLatin1String("fix.") + io::toQt(problem.check));
    button->setToolTip(controls::plainToolTip(label));
    Editor& editor = editor_;
    const std::string source = missing ? value->string() : std::string();
    // Queued, since the fix ends in this button being deleted.
    connect(
        button, &QPushButton::clicked, this,
        [&editor, problem, missing, source] {
            if (missing) {
                locateModel(editor, source);
            } else {
                applyFix(editor, problem);
            }
        },
        Qt::QueuedConnection);
    // A row is no taller than a widget in it may be, so the button is centred in one that can grow.
    auto* holder = new QWidget;
    auto* column = new QVBoxLayout(holder);
    column->setContentsMargins(2, 2, 2, 2);
    column->addWidget(button, 0, Qt::AlignVCenter);
    list_->setItemWidget(item, FixColumn, holder);
    // The style takes a row's padding from the widget in it.
    item->setSizeHint(FixColumn, holder->sizeHint() + QSize(4, 6));
    list_->header()->resizeSection(FixColumn, std::max(list_->columnWidth(FixColumn), holder->sizeHint().width() + 4));
}

void applyFix(Editor& editor, const Problem& problem) {
    // A fix holds only for the version of the project that was checked.
    document::Document& document = editor.document();
    document.cancelTransaction();
    if (!document.checking()) {
        applyFixAmong(editor, problem, document.problems());
        return;
    }
    editor.runJob(ProblemsPanel::tr("Checking the project"),
                  [&editor, problem, project = document.project(), models = document.models()](Progress& progress) {
                      return [&editor, problem, project,
                              found = checks::runCheck(problem.check, project, models, progress.cancelCheck())] {
                          if (editor.document().project() == project) {
                              applyFixAmong(editor, problem, found);
                          } else {
                              applyFix(editor, problem);
                          }
                      };
                  });
}

void locateModel(Editor& editor, const std::string& source) {
    document::Document& document = editor.document();
    const std::optional<std::string> chosen =
        inspector::askForSource(editor.window(), document, ReferenceKind::ModelFile, source);
    if (!chosen) {
        return;
    }
    const QDir folder = QFileInfo(io::pathOnDisk(*chosen, document.folder())).dir();
    std::vector<std::pair<Path, std::string>> found;
    walk(ConstValueRef(document.project()), [&](const ConstValueRef& value, const Path& path) {
        if (value.kind() != Kind::String || value.field()->referenceKind != ReferenceKind::ModelFile) {
            return value.as<MeshShape>() == nullptr;
        }
        const QFileInfo lost(io::pathOnDisk(value.string(), document.folder()));
        if (value.string() == source) {
            found.emplace_back(path, *chosen);
        } else if (document.models().errorOf(value.string()) != nullptr && !lost.exists() &&
                   folder.exists(lost.fileName())) {
            found.emplace_back(path, document.sourceFor(folder.filePath(lost.fileName())));
        }
        return false;
    });
    document.edit(ProblemsPanel::tr("Locate model"), [&](Project& project) {
        for (const auto& [path, replacement] : found) {
            ValueRef(project).find(path)->string() = replacement;
        }
    });
    document.reloadModels();
}

} // namespace tiltyard::workspace
