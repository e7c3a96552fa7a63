#include "widgets/attacks/RuleList.h"

#include "core/io/QtText.h"
#include "core/model/MoveGraph.h"
#include "core/model/Names.h"
#include "widgets/attacks/AttacksViewModel.h"
#include "widgets/controls/Buttons.h"
#include "widgets/controls/Icons.h"
#include "widgets/document/Document.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QTableWidget>
#include <QToolButton>

#include <array>

namespace tiltyard::attacks {
namespace {

enum RuleColumn : std::uint8_t {
    ButtonColumn,
    StanceColumn,
    PhysicsColumn,
    MovementColumn,
    MoveColumn,
    WinsColumn,
    RuleColumnCount
};

struct RuleChoice {
    QString text;
    std::function<void(AttackRule&)> apply;
};

QString wildcardText() {
    return QCoreApplication::translate("RuleList", "any");
}

template <class Enum>
QString choiceText(std::optional<Enum> value) {
    return value ? io::translated(labelOf(*value)) : wildcardText();
}

template <class Enum>
std::vector<RuleChoice> enumChoices(std::optional<Enum> AttackRule::*member) {
    std::vector<RuleChoice> choices{{wildcardText(), [member](AttackRule& rule) { (rule.*member).reset(); }}};
    for (const Enum value : allValues<Enum>()) {
        choices.push_back({io::translated(labelOf(value)), [=](AttackRule& rule) { rule.*member = value; }});
    }
    return choices;
}

std::vector<RuleChoice> nameChoices(std::string AttackRule::*member, const std::vector<std::string>& names,
                                    const QString& none) {
    std::vector<RuleChoice> choices{{none, [member](AttackRule& rule) { (rule.*member).clear(); }}};
    for (const std::string& name : names) {
        choices.push_back({io::toQt(name), [=](AttackRule& rule) { rule.*member = name; }});
    }
    return choices;
}

} // namespace

RuleList::RuleList(AttacksViewModel& viewModel, QWidget* parent)
    : QWidget(parent), viewModel_(viewModel), kind_(new QComboBox), rules_(new QTableWidget(0, RuleColumnCount)) {
    setObjectName("attacks.rulesPanel");
    kind_->addItems({tr("Attack rules"), tr("Guard rules")});
    kind_->setAccessibleName(tr("Kind of rule"));
    rules_->setObjectName("attacks.rules");
    rules_->setAccessibleName(tr("Rules"));
    rules_->setHorizontalHeaderLabels(
        {tr("Button"), tr("Stance"), tr("Physics"), tr("Movement"), tr("Plays"), tr("Cells won")});
    rules_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    rules_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    rules_->horizontalHeader()->setHighlightSections(false);
    rules_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    rules_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    rules_->setSelectionMode(QAbstractItemView::SingleSelection);
    rules_->setTabKeyNavigation(false);
    rules_->installEventFilter(this);

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(6, 4, 6, 2);
    bar->addWidget(kind_);
    const auto addButton = [&](const QString& iconName, const QString& name, const std::function<void()>& handler) {
        QToolButton* button = controls::iconButton(iconName, name);
        button->setObjectName("attacks.rules." + iconName);
        connect(button, &QToolButton::clicked, this, handler);
        bar->addWidget(button);
    };
    addButton("add", tr("Add a rule"), [this] { add(); });
    addButton("remove", tr("Remove the rule"), [this] { remove(); });
    addButton("chevron-up", tr("Move the rule up"), [this] { moveRule(-1); });
    addButton("chevron-down", tr("Move the rule down"), [this] { moveRule(1); });
    auto* hint = new controls::ElidedLabel(
        tr("The most specific rule wins. On a tie the earlier rule wins. Double-click to change."));
    controls::setWidgetStyle(hint, controls::WidgetStyle::Muted);
    bar->addWidget(hint, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addWidget(rules_);

    connect(kind_, &QComboBox::activated, this,
            [this](int index) { viewModel_.setKind(index == 0 ? RuleKind::Attack : RuleKind::Guard); });
    connect(rules_, &QTableWidget::cellActivated, this, &RuleList::showChoiceMenu);
    connect(&viewModel, &AttacksViewModel::changed, this, &RuleList::refresh);
}

void RuleList::showEvent(QShowEvent* /*event*/) {
    refresh();
}

bool RuleList::eventFilter(QObject* /*watched*/, QEvent* event) {
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!isKey || !static_cast<QKeyEvent*>(event)->matches(QKeySequence::Delete)) {
        return false;
    }
    if (event->type() == QEvent::KeyPress) {
        remove();
    }
    event->accept();
    return true;
}

void RuleList::refresh() {
    if (!isVisible()) {
        return;
    }
    const RuleKind kind = viewModel_.kind();
    const std::vector<AttackRule> rules =
        viewModel_.table() ? rulesOf(*viewModel_.table(), kind) : std::vector<AttackRule>();
    const std::vector<int> wins = countWins(rules, cellsOf(viewModel_.document().project().stances, kind, rules));
    setEnabled(viewModel_.table() != nullptr);
    kind_->setCurrentIndex(kind == RuleKind::Attack ? 0 : 1);
    rules_->setColumnHidden(ButtonColumn, kind == RuleKind::Guard);
    rules_->setColumnHidden(PhysicsColumn, kind == RuleKind::Guard);
    rules_->setRowCount(static_cast<int>(rules.size()));
    for (std::size_t i = 0; i < rules.size(); ++i) {
        const AttackRule& rule = rules[i];
        const QStringList texts{io::toQt(rule.button),
                                rule.stance.empty() ? wildcardText() : io::toQt(rule.stance),
                                choiceText(rule.physics),
                                choiceText(rule.movement),
                                rule.attack.empty() ? tr("nothing") : io::toQt(rule.attack),
                                QString::number(wins[i])};
        const std::array isWildcard{false,          rule.stance.empty(), !rule.physics,
                                    !rule.movement, rule.attack.empty(), false};
        for (int column = 0; column < RuleColumnCount; ++column) {
            auto* item = new QTableWidgetItem(texts[column]);
            QFont cellFont = font();
            cellFont.setItalic(isWildcard[static_cast<std::size_t>(column)]);
            item->setFont(cellFont);
            if (column == WinsColumn && wins[i] == 0) {
                item->setIcon(controls::icon("warning", &controls::Theme::warning));
            }
            rules_->setItem(static_cast<int>(i), column, item);
        }
    }
}

void RuleList::showChoiceMenu(int row, int column) {
    const Project& project = viewModel_.document().project();
    std::vector<RuleChoice> choices;
    if (column == ButtonColumn) {
        for (const std::string& button : buttonsOf(project)) {
            choices.push_back({io::toQt(button), [button](AttackRule& rule) { rule.button = button; }});
        }
    } else if (column == StanceColumn) {
        choices = nameChoices(&AttackRule::stance, namesIn(project, Path("stances")), wildcardText());
    } else if (column == PhysicsColumn) {
        choices = enumChoices(&AttackRule::physics);
    } else if (column == MovementColumn) {
        choices = enumChoices(&AttackRule::movement);
    } else if (column == MoveColumn) {
        choices = nameChoices(&AttackRule::attack, namesIn(project, Path(listKeyOf(viewModel_.kind()))), tr("nothing"));
    } else {
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    connect(&viewModel_.document(), &document::Document::changed, menu, &QMenu::close);
    for (const RuleChoice& choice : choices) {
        menu->addAction(QString(choice.text).replace(u'&', "&&"), this, [this, row, choice] {
            edit(tr("Change rule"),
                 [&](std::vector<AttackRule>& rules) { choice.apply(rules[static_cast<std::size_t>(row)]); });
        });
    }
    menu->popup(rules_->viewport()->mapToGlobal(rules_->visualItemRect(rules_->item(row, column)).bottomLeft()));
}

void RuleList::edit(const QString& name, const std::function<void(std::vector<AttackRule>&)>& change) {
    std::vector<AttackRule> rules = rulesOf(*viewModel_.table(), viewModel_.kind());
    change(rules);
    viewModel_.document().edit(name, [&](Project& project) {
        setRules(project.tables.edit(viewModel_.tableIndex()), viewModel_.kind(), rules);
    });
}

void RuleList::add() {
    const std::vector<std::string> names = namesIn(viewModel_.document().project(), Path(listKeyOf(viewModel_.kind())));
    edit(tr("Add rule"), [&](std::vector<AttackRule>& rules) {
        rules.push_back({.attack = names.empty() ? "" : names.front(), .button = viewModel_.slice().button});
    });
    rules_->setCurrentCell(rules_->rowCount() - 1, StanceColumn);
    rules_->setFocus();
}

void RuleList::remove() {
    if (const int row = rules_->currentRow(); row >= 0) {
        edit(tr("Remove rule"), [row](std::vector<AttackRule>& rules) { rules.erase(rules.begin() + row); });
    }
}

void RuleList::moveRule(int by) {
    const int row = rules_->currentRow();
    const int column = rules_->currentColumn();
    if (row >= 0 && row + by >= 0 && row + by < rules_->rowCount()) {
        edit(tr("Reorder rules"),
             [=](std::vector<AttackRule>& rules) { std::iter_swap(rules.begin() + row, rules.begin() + row + by); });
        rules_->setCurrentCell(row + by, column);
    }
}

} // namespace tiltyard::attacks
