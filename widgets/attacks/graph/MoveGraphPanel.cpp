#include "widgets/attacks/graph/MoveGraphPanel.h"

#include "core/io/QtText.h"
#include "core/sim/World.h"
#include "widgets/attacks/AttacksViewModel.h"
#include "widgets/attacks/graph/GraphEdits.h"
#include "widgets/controls/Buttons.h"
#include "widgets/controls/Numbers.h"
#include "widgets/document/Document.h"
#include "widgets/scene/Preview.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPointer>
#include <QToolButton>

#include <algorithm>
#include <utility>

namespace tiltyard::attacks {
namespace {

Path pathOfLink(const previews::LinkIndex& link) {
    return Path("attacks") / link.attack / "links" / link.link;
}

QString asMenuText(QString text) {
    return text.replace('&', "&&");
}

} // namespace

MoveGraphPanel::MoveGraphPanel(AttacksViewModel& viewModel)
    : MoveGraphPanel(viewModel.document(), viewModel.preview(), [&viewModel] {
          return GraphSubject{viewModel.table() ? viewModel.table()->name : "", viewModel.loadout(),
                              std::string(previews::previewFighterName)};
      }) {
    playsCombos_ = true;
    continueButton_->show();
    viewModel.setPreviewOverride([self = QPointer(this)](const previews::MovePreviewRequest& request) {
        return self ? self->makeComboPreview(request) : std::nullopt;
    });
}

MoveGraphPanel::MoveGraphPanel(document::Document& document, scene::Preview& preview,
                               std::function<GraphSubject()> subject)
    : document_(document), preview_(preview), askSubject_(std::move(subject)), view_(new GraphView),
      status_(new controls::ElidedLabel) {
    setObjectName("moveGraph");
    view_->setObjectName("moveGraphView");
    view_->setAccessibleName(tr("Move graph"));
    view_->setContextMenuPolicy(Qt::CustomContextMenu);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(makeBar());
    layout->addWidget(view_, 1);

    connect(view_, &GraphView::picked, this, &MoveGraphPanel::pick);
    connect(view_, &GraphView::pickedToExtend, this, &MoveGraphPanel::extendTo);
    connect(view_, &GraphView::activated, this, &MoveGraphPanel::activate);
    connect(view_, &GraphView::linkDragged, this, [this](std::size_t from, std::size_t to) {
        const std::vector<GraphNode> nodes = view_->graph().nodes();
        link(nodes[from], nodes[to].name);
    });
    connect(view_, &QWidget::customContextMenuRequested, this, &MoveGraphPanel::showContextMenu);
    for (const auto signal : {&document::Document::changed, &document::Document::modelsChanged}) {
        connect(&document, signal, this, [this] {
            stale_ = true;
            refresh();
        });
    }
    connect(&document, &document::Document::selectionChanged, this, [this] {
        if (!combo_.empty() && !comboIsSelected()) {
            combo_.clear();
            preview_.refresh();
        }
        refresh();
        showSelection();
    });
    connect(&preview, &scene::Preview::changed, this, &MoveGraphPanel::refresh);
}

QWidget* MoveGraphPanel::makeBar() {
    auto* bar = new QWidget;
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(6, 2, 6, 2);
    const auto addMenuButton = [&](const char* name, const QString& text, const QString& help,
                                   void (MoveGraphPanel::*fill)(QMenu&)) {
        auto* button = new QToolButton;
        auto* menu = new QMenu(button);
        button->setObjectName(name);
        button->setText(text);
        button->setAccessibleName(text);
        button->setToolTip(help);
        button->setPopupMode(QToolButton::InstantPopup);
        button->setMenu(menu);
        connect(menu, &QMenu::aboutToShow, this, [this, menu, fill] {
            menu->clear();
            (this->*fill)(*menu);
        });
        layout->addWidget(button);
        return button;
    };
    linkButton_ = addMenuButton("linkTo", tr("Link To"), tr("Adds a link from the selected move, as a drag does."),
                                &MoveGraphPanel::fillLinkMenu);
    continueButton_ = addMenuButton("continueWith", tr("Continue With"), tr("Adds a move to the combo that is played."),
                                    &MoveGraphPanel::fillContinueMenu);
    continueButton_->hide();
    status_->setObjectName("graphStatus");
    controls::setWidgetStyle(status_, controls::WidgetStyle::Muted);
    layout->addWidget(status_, 1);
    QToolButton* fit = controls::iconButton("frame", tr("Zoom to Fit"));
    connect(fit, &QToolButton::clicked, view_, &GraphView::zoomToFit);
    layout->addWidget(fit);
    return bar;
}

void MoveGraphPanel::fillLinkMenu(QMenu& menu) {
    if (const std::optional<std::size_t> from = currentNode()) {
        for (const Attack& attack : document_.project().attacks) {
            menu.addAction(asMenuText(io::toQt(attack.name)), this,
                           [this, node = view_->graph().nodes()[*from], to = attack.name] { link(node, to); });
        }
    }
}

void MoveGraphPanel::fillContinueMenu(QMenu& menu) {
    const GraphModel& graph = view_->graph();
    for (const GraphArrow& arrow : graph.arrows()) {
        if (arrow.link && arrow.from == currentNode()) {
            const QString text = tr("%1 (%2)").arg(graph.nodes()[arrow.to].title, arrow.label.simplified());
            menu.addAction(asMenuText(text), this, [this, chosen = *arrow.link] {
                if (const auto index = view_->graph().arrowOf(chosen)) {
                    extendTo({GraphPart::Kind::Arrow, *index});
                }
            });
        }
    }
}

void MoveGraphPanel::showContextMenu(const QPoint& position) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (linkButton_->isEnabled()) {
        fillLinkMenu(*menu->addMenu(linkButton_->text()));
    }
    if (continueButton_->isEnabled()) {
        fillContinueMenu(*menu->addMenu(continueButton_->text()));
    }
    menu->addAction(tr("Zoom to Fit"), view_, &GraphView::zoomToFit);
    menu->popup(view_->viewport()->mapToGlobal(position));
}

void MoveGraphPanel::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    refresh();
    showSelection();
}

void MoveGraphPanel::refresh() {
    if (!isVisible()) {
        return;
    }
    if (stale_ || askSubject_() != subject_) {
        rebuildGraph();
        showSelection();
    }
    showPlayingMove();
}

void MoveGraphPanel::rebuildGraph() {
    const Project& project = document_.project();
    const GraphSubject subject = askSubject_();
    if (subject.loadout != subject_.loadout || project.characters != shownProject_.characters ||
        project.weapons != shownProject_.weapons || document_.models() != shownModels_) {
        thumbnails_.clear();
    }
    stale_ = false;
    subject_ = subject;
    shownProject_ = project;
    shownModels_ = document_.models();

    GraphModel graph(project, subject.table);
    std::optional<ResolvedLoadout> loadout;
    std::vector<std::optional<MoveThumbnail>> thumbnails(graph.nodes().size());
    for (std::size_t i = 0; i < thumbnails.size() && !preview_.halted(); ++i) {
        if (graph.nodes()[i].kind != GraphNode::Kind::Move) {
            continue;
        }
        const Attack& attack = *project.attacks.find(graph.nodes()[i].name);
        CachedThumbnail& cached = thumbnails_[attack.name];
        if (cached.attack != attack) {
            if (!loadout) {
                loadout.emplace(project, shownModels_, subject.loadout);
            }
            cached = {attack, attackThumbnail(*loadout, attack)};
        }
        thumbnails[i] = cached.thumbnail;
    }
    current_.reset();
    view_->setGraph(std::move(graph), thumbnails);
}

const std::vector<Path>& MoveGraphPanel::itemsOf(const GraphPart& part) const {
    const GraphModel& graph = view_->graph();
    return part.kind == GraphPart::Kind::Node ? graph.nodes()[part.index].items : graph.arrows()[part.index].items;
}

void MoveGraphPanel::showSelection() {
    if (!isVisible() || stale_) {
        return;
    }
    const auto isSelected = [this](const GraphPart& part) {
        return !itemsOf(part).empty() &&
               std::ranges::all_of(itemsOf(part), [this](const Path& item) { return document_.isSelected(item); });
    };
    const GraphModel& graph = view_->graph();
    const std::vector<GraphPart> parts = view_->parts();
    if (!current_ || itemsOf(*current_) != document_.selection()) {
        const auto found = std::ranges::find_if(parts, isSelected);
        current_ = found == parts.end() ? std::nullopt : std::optional(*found);
    }
    std::vector<GraphPart> inCombo;
    for (const previews::LinkIndex& step : combo_) {
        if (const auto arrow = graph.arrowOf(step)) {
            inCombo.insert(inCombo.end(), {{GraphPart::Kind::Arrow, *arrow},
                                           {GraphPart::Kind::Node, graph.arrows()[*arrow].from},
                                           {GraphPart::Kind::Node, graph.arrows()[*arrow].to}});
        }
    }
    for (const GraphPart& part : parts) {
        GraphItem& item = view_->itemOf(part);
        item.setHighlight(
            {part == current_ || isSelected(part), std::ranges::count(inCombo, part) > 0, item.highlight().playing});
        item.setToolTip(controls::plainToolTip(describe(part)));
    }
    view_->setCurrent(current_);

    const std::optional<std::size_t> node = currentNode();
    linkButton_->setEnabled(node && graph.nodes()[*node].kind != GraphNode::Kind::Forced);
    continueButton_->setEnabled(playsCombos_ && std::ranges::any_of(graph.arrows(), [&](const GraphArrow& arrow) {
                                    return arrow.link && arrow.from == node;
                                }));
    status_->setText(statusText());
    view_->setAccessibleDescription(current_ ? describe(*current_) : status_->text());
}

void MoveGraphPanel::showPlayingMove() {
    const sim::Body* body = preview_.world().find(subject_.fighter);
    const melee::Swing* swing =
        body && body->fighter && body->fighter->action.swing ? &*body->fighter->action.swing : nullptr;
    const std::optional<std::size_t> playing = swing ? view_->graph().nodeOfMove(swing->attack) : std::nullopt;
    for (std::size_t i = 0; i < view_->graph().nodes().size(); ++i) {
        GraphItem& item = view_->itemOf({GraphPart::Kind::Node, i});
        GraphHighlight highlight = item.highlight();
        // A combo that is being edited loops, and would keep scrolling the view away.
        if (i == playing && !highlight.playing && !playsCombos_) {
            view_->ensureVisible(item.area(), 40, 20);
        }
        highlight.playing = i == playing;
        item.setHighlight(highlight);
    }
}

QString MoveGraphPanel::describe(const GraphPart& part) const {
    const std::vector<GraphNode>& nodes = view_->graph().nodes();
    if (part.kind == GraphPart::Kind::Node) {
        const GraphNode& node = nodes[part.index];
        if (node.kind != GraphNode::Kind::Move) {
            return (node.kind == GraphNode::Kind::Button ? tr("The button %1") : tr("Forced move: %1")).arg(node.title);
        }
        return (node.reachable ? tr("The move %1") : tr("The move %1, which nothing in this table leads to"))
            .arg(node.title);
    }
    const GraphArrow& arrow = view_->graph().arrows()[part.index];
    const QString ends = tr("From %1 to %2").arg(nodes[arrow.from].title, nodes[arrow.to].title);
    if (!arrow.link) {
        return arrow.label.isEmpty() ? ends : tr("%1: %2").arg(ends, arrow.label);
    }
    const Link& shown = shownProject_.attacks[arrow.link->attack].links[arrow.link->link];
    return tr("%1: %2, between %3 and %4 s")
        .arg(ends, arrow.label.simplified(), controls::numberText(shown.from, 3), controls::numberText(shown.to, 3));
}

QString MoveGraphPanel::statusText() const {
    if (previews::isLinkPath(shownProject_, combo_)) {
        QStringList moves{io::toQt(shownProject_.attacks[combo_.front().attack].name)};
        for (const auto& [attack, index] : combo_) {
            moves << io::toQt(shownProject_.attacks[attack].links[index].attack);
        }
        return tr("%1: %2").arg(moves.join(QStringLiteral(" → ")), comboOutcome_);
    }
    if (shownProject_.attacks.empty()) {
        return tr("There are no moves yet. Add one in the table.");
    }
    return playsCombos_ ? tr("Drag from move to move to link them. Click an arrow to play its combo, and Shift+click "
                             "to continue it.")
                        : tr("The fighter's current move lights up. Drag from move to move to link them.");
}

std::optional<std::size_t> MoveGraphPanel::currentNode() const {
    if (!current_) {
        return std::nullopt;
    }
    return current_->kind == GraphPart::Kind::Node ? current_->index : view_->graph().arrows()[current_->index].to;
}

void MoveGraphPanel::pick(const GraphPart& part) {
    const GraphModel& graph = view_->graph();
    if (part.kind == GraphPart::Kind::Arrow && graph.arrows()[part.index].link) {
        std::vector<std::size_t> way = graph.wayFromAnEntry(graph.arrows()[part.index].from);
        way.push_back(part.index);
        playCombo({}, way);
        return;
    }
    current_ = part;
    document_.select(itemsOf(part));
    showSelection();
}

void MoveGraphPanel::extendTo(const GraphPart& part) {
    const GraphModel& graph = view_->graph();
    const std::optional<std::size_t> from = currentNode();
    const bool isArrow = part.kind == GraphPart::Kind::Arrow;
    const std::size_t to = isArrow ? graph.arrows()[part.index].from : part.index;
    const bool isNext = isArrow && from == to;
    std::vector<std::size_t> way = from && !isNext ? graph.wayBetween(*from, to) : std::vector<std::size_t>{};
    if (way.empty() && !isNext) {
        pick(part);
        return;
    }
    if (isArrow) {
        way.push_back(part.index);
    }
    playCombo(combo_, way);
}

void MoveGraphPanel::activate(const GraphPart& part) {
    const std::vector<std::size_t> way =
        part.kind == GraphPart::Kind::Node ? view_->graph().wayFromAnEntry(part.index) : std::vector<std::size_t>{};
    if (way.size() > 1) {
        playCombo({}, way);
    } else if (playsCombos_) {
        preview_.restart();
        preview_.play();
    }
}

void MoveGraphPanel::link(const GraphNode& from, const std::string& to) {
    const Project& project = document_.project();
    if (from.kind == GraphNode::Kind::Button) {
        if (const auto table = project.tables.indexOf(subject_.table)) {
            document_.editAndSelect(tr("Set the button's move"), [&](Project& edited) {
                return document::Selection{setButtonMove(edited, *table, from.name, to)};
            });
        }
    } else if (const auto source = project.attacks.indexOf(from.name)) {
        const Project before = document_.project();
        const ResolvedLoadout loadout(before, document_.models(), subject_.loadout);
        document_.editAndSelect(tr("Add link"), [&](Project& edited) {
            return document::Selection{addDefaultLink(edited, loadout.rig, *source, to)};
        });
        if (const std::optional<GraphPart> added = current_) {
            pick(*added);
        }
    }
}

void MoveGraphPanel::playCombo(std::vector<previews::LinkIndex> combo, const std::vector<std::size_t>& arrows) {
    for (const std::size_t arrow : arrows) {
        if (const auto& step = view_->graph().arrows()[arrow].link) {
            combo.push_back(*step);
        }
    }
    document_.select(itemsOf({GraphPart::Kind::Arrow, arrows.back()}));
    if (playsCombos_) {
        combo_ = std::move(combo);
        preview_.refresh();
        preview_.restart();
        preview_.play();
    }
    showSelection();
}

bool MoveGraphPanel::comboIsSelected() const {
    return !combo_.empty() && document_.selection() == document::Selection{pathOfLink(combo_.back())};
}

std::optional<previews::MovePreview> MoveGraphPanel::makeComboPreview(const previews::MovePreviewRequest& request) {
    const Project& project = document_.project();
    // An edit may have broken the path. Its end, which is selected, is kept.
    while (!combo_.empty() && !(comboIsSelected() && previews::isLinkPath(project, combo_))) {
        combo_.erase(combo_.begin());
    }
    if (combo_.empty()) {
        return std::nullopt;
    }
    previews::ComboPreview combo = previews::makeComboPreview(project, document_.models(), request, combo_);
    comboOutcome_ = combo.failure.empty() ? tr("every link is taken")
                                          : tr("stops at %1 (%2)")
                                                .arg(io::toQt(project.attacks[combo_[combo.linksTaken].attack].name),
                                                     io::translated(combo.failure));
    return std::move(combo.preview);
}

} // namespace tiltyard::attacks
