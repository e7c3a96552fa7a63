#include "widgets/workspace/EventsPanel.h"

#include "core/io/QtText.h"
#include "core/sim/Recording.h"
#include "widgets/controls/Buttons.h"
#include "widgets/controls/EmptyState.h"
#include "widgets/controls/Icons.h"
#include "widgets/document/Document.h"
#include "widgets/scene/Preview.h"
#include "widgets/workspace/Editor.h"
#include "widgets/workspace/EventTable.h"
#include "widgets/workspace/Misses.h"
#include "widgets/workspace/Suggestions.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QToolButton>
#include <QTreeView>

namespace tiltyard::workspace {
namespace {

QVariant kindList(std::initializer_list<EventKind> kinds) {
    QVariantList list;
    for (const EventKind kind : kinds) {
        list.append(static_cast<int>(kind));
    }
    return list;
}

} // namespace

EventsPanel::EventsPanel(Editor& editor, QWidget* parent)
    : QWidget(parent), editor_(editor), table_(new EventTable(this)), list_(new QTreeView),
      empty_(new controls::EmptyState(QStringLiteral("events"), {})) {
    setObjectName(QStringLiteral("eventsPanel"));
    list_->setObjectName(QStringLiteral("events"));
    list_->setAccessibleName(tr("Events"));
    list_->setModel(table_);
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setIconSize({16, 16});
    list_->setContextMenuPolicy(Qt::ActionsContextMenu);
    list_->header()->resizeSection(EventTable::TimeColumn, 72);
    list_->header()->resizeSection(EventTable::ActorColumn, 90);
    list_->header()->resizeSection(EventTable::EventColumn, 180);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(makeFilterBar());
    column->addWidget(list_, 1);
    column->addWidget(empty_, 1);
    column->addWidget(reasonBar_ = makeReasonBar());
    reasonBar_->hide();

    refreshTimer_.setSingleShot(true);
    refreshTimer_.setInterval(120);
    const auto refreshSoon = [this] {
        if (isVisible() && !refreshTimer_.isActive()) {
            refreshTimer_.start();
        }
    };
    connect(&refreshTimer_, &QTimer::timeout, this, &EventsPanel::refresh);
    connect(&editor.preview(), &scene::Preview::eventsChanged, this, refreshSoon);
    connect(&editor.preview(), &scene::Preview::restarted, this, [this, refreshSoon] {
        restarted_ = true;
        refreshSoon();
    });
    connect(&editor, &Editor::selectedEventChanged, this, &EventsPanel::showSelectedEvent);
    connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection& now) {
        choose(now.isEmpty() ? QModelIndex() : QModelIndex(now.front().topLeft()));
    });
}

void EventsPanel::addEventAction(QAction* action) {
    list_->addAction(action);
}

void EventsPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

QLayout* EventsPanel::makeFilterBar() {
    using enum EventKind;
    kinds_ = new QComboBox;
    kinds_->setObjectName(QStringLiteral("eventKinds"));
    kinds_->setAccessibleName(tr("Kinds of event to list"));
    kinds_->setMaxVisibleItems(25);
    kinds_->addItem(tr("All events"));
    kinds_->addItem(tr("Fighting"), kindList({Swing, Hit, Block, Wall, Touch, SwingEnd, Death}));
    kinds_->addItem(tr("Volumes"), kindList({EventKind::Volume, Splash, Pain, Removed, Location}));
    kinds_->addItem(tr("Flight"), kindList({Scale, Arrive, Stuck, Orbit, Detour}));
    kinds_->insertSeparator(kinds_->count());
    for (const EventKind kind : allValues<EventKind>()) {
        if (kind != State) {
            kinds_->addItem(io::translated(labelOf(kind)), kindList({kind}));
        }
    }
    search_ = new QLineEdit;
    search_->setObjectName(QStringLiteral("eventSearch"));
    search_->setPlaceholderText(tr("Filter by actor, event or reason"));
    search_->setAccessibleName(search_->placeholderText());
    search_->setClearButtonEnabled(true);
    connect(kinds_, &QComboBox::currentIndexChanged, this, &EventsPanel::applyFilter);
    connect(search_, &QLineEdit::textChanged, this, &EventsPanel::applyFilter);

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(6, 5, 6, 2);
    bar->setSpacing(6);
    bar->addWidget(kinds_);
    bar->addWidget(search_, 1);
    return bar;
}

QWidget* EventsPanel::makeReasonBar() {
    reason_ = controls::plainLabel();
    reason_->setObjectName(QStringLiteral("reason"));
    reason_->setWordWrap(true);
    reason_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    apply_ = new QPushButton(tr("Try Suggested Value"));
    apply_->setObjectName(QStringLiteral("applySuggestion"));
    QToolButton* close = controls::iconButton(QStringLiteral("close"), tr("Stop showing this event"));
    connect(apply_, &QPushButton::clicked, this, &EventsPanel::applySuggestion);
    connect(close, &QToolButton::clicked, this, [this] { editor_.selectEvent(nullptr); });

    auto* bar = new QFrame;
    bar->setObjectName(QStringLiteral("notice"));
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(8, 4, 6, 4);
    row->addWidget(reason_, 1);
    row->addWidget(makeItHitButton(editor_));
    row->addWidget(apply_);
    row->addWidget(close);
    return bar;
}

void EventsPanel::applyFilter() {
    EventTable::Filter filter{{}, search_->text().trimmed()};
    for (const QVariant& kind : kinds_->currentData().toList()) {
        filter.kinds.insert(static_cast<EventKind>(kind.toInt()));
    }
    table_->setFilter(std::move(filter));
    refresh();
}

void EventsPanel::refresh() {
    const scene::Preview& preview = editor_.preview();
    const QScrollBar* scroll = list_->verticalScrollBar();
    const bool atEnd = scroll->value() == scroll->maximum();
    const bool revised = std::exchange(revision_, preview.recording().revision()) != preview.recording().revision();
    if (std::exchange(restarted_, false) || revised) {
        table_->clear();
    }
    table_->appendNew(preview.events());
    if (atEnd && preview.playing()) {
        list_->scrollToBottom();
    }
    // While playing, an empty list is about to fill, and swapping it for a note on each loop would flicker.
    const bool listed = table_->rowCount() > 0 || preview.playing();
    empty_->setText(preview.events().empty()
                        ? tr("Press Play. Each swing, step, splash and turn is listed here with its reason.")
                        : tr("No event passes this filter."));
    list_->setVisible(listed);
    empty_->setVisible(!listed);
    showSelectedEvent();
}

void EventsPanel::choose(const QModelIndex& index) {
    if (syncing_ || !index.isValid()) {
        return;
    }
    const Event event = table_->eventAt(index.row());
    editor_.preview().pause();
    editor_.preview().requestSeek(momentOf(event));
    editor_.selectEvent(&event);
}

void EventsPanel::showSelectedEvent() {
    const QScopedValueRollback guard(syncing_, true);
    const Event* event = editor_.selectedEvent();
    const int row = event != nullptr ? table_->rowOf(*event) : -1;
    if (row < 0) {
        list_->clearSelection();
    } else if (!list_->selectionModel()->isRowSelected(row)) {
        list_->setCurrentIndex(table_->index(row, 0));
    }
    reasonBar_->setVisible(event != nullptr && !event->reason.sentence.empty());
    if (event == nullptr) {
        return;
    }
    const std::optional<Suggestion>& suggestion = event->reason.suggestion;
    reason_->setText(io::translated(event->reason.sentence) +
                     (suggestion ? u' ' + io::translated(suggestion->sentence) : QString()));
    apply_->setVisible(suggestedField(editor_).has_value());
}

void EventsPanel::applySuggestion() {
    if (!applySelectedSuggestion(editor_, tr("Make the suggested change"))) {
        return;
    }
    editor_.preview().restart(true);
    editor_.preview().play();
}

} // namespace tiltyard::workspace
