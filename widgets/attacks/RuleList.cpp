#include "widgets/attacks/RuleList.h"

#include "core/io/QtText.h"
#include "core/model/Names.h"
#include "widgets/attacks/Practice.h"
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

namespace tiltyard {
namespace {

enum RuleColumn : std::uint8_t { StanceColumn, PhysicsColumn, MovementColumn, MoveColumn, WinsColumn, RuleColumnCount };

struct RuleChoice {
    QString text;
    std::function<void(AttackRule&)> apply;
};

QString anyChoice() {
    return QCoreApplication::translate("RuleList", "any");
}

template <class Enum>
QString shownChoice(std::optional<Enum> value) {
    return value ? translated(labelOf(*value)) : anyChoice();
}

template <class Enum>
std::vector<RuleChoice> enumChoices(std::optional<Enum> AttackRule::*member) {
    std::vector<RuleChoice> choices{{anyChoice(), [member](AttackRule& rule) { (rule.*member).reset(); }}};
    for (const Enum value : every<Enum>()) {
        choices.push_back({translated(labelOf(value)), [=](AttackRule& rule) { rule.*member = value; }});
    }
    return choices;
}

std::vector<RuleChoice> nameChoices(std::string AttackRule::*member, const std::vector<std::string>& names,
                                    const QString& none) {
    std::vector<RuleChoice> choices{{none, [member](AttackRule& rule) { (rule.*member).clear(); }}};
    for (const std::string& name : names) {
        choices.push_back({toQt(name), [=](AttackRule& rule) { rule.*member = name; }});
    }
    return choices;
}

} // namespace

RuleList::RuleList(Practice& practice, QWidget* parent)
    : QWidget(parent), practice_(practice), kind_(new QComboBox), rules_(new QTableWidget(0, RuleColumnCount)) {
    kind_->addItems({tr("Attack rules"), tr("Guard rules")});
    kind_->setAccessibleName(tr("Kind of rule"));
    rules_->setObjectName("attacks.rules");
    rules_->setAccessibleName(tr("Rules"));
    rules_->setHorizontalHeaderLabels({tr("Stance"), tr("Physics"), tr("Movement"), tr("Plays"), tr("Cells won")});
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
    const auto addButton = [&](const QString& iconName, const QString& name, const std::function<void()>& deed) {
        QToolButton* button = iconButton(iconName, name);
        button->setObjectName("attacks.rules." + iconName);
        connect(button, &QToolButton::clicked, this, deed);
        bar->addWidget(button);
    };
    addButton("add", tr("Add a rule"), [this] { add(); });
    addButton("remove", tr("Remove the rule"), [this] { remove(); });
    addButton("chevron-up", tr("Move the rule up"), [this] { shift(-1); });
    addButton("chevron-down", tr("Move the rule down"), [this] { shift(1); });
    auto* hint =
        new ElidedLabel(tr("The rule that names the most wins, and of equals the earlier. Double-click to change."));
    setLook(hint, Look::Muted);
    bar->addWidget(hint, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addWidget(rules_);

    connect(kind_, &QComboBox::activated, this, [this](int index) {
        practice_.setPage(index == 0 ? Page{RuleKind::Attack, Physics::Ground} : Page{RuleKind::Guard});
    });
    connect(rules_, &QTableWidget::cellActivated, this, &RuleList::offerChoices);
    connect(&practice, &Practice::changed, this, &RuleList::refresh);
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
    const RuleKind kind = practice_.kind();
    const std::vector<AttackRule> rules =
        practice_.table() ? rulesOf(*practice_.table(), kind) : std::vector<AttackRule>();
    const std::vector<int> wins = winsOf(rules, cellsOf(practice_.document().project().stances, kind));
    setEnabled(practice_.table() != nullptr);
    kind_->setCurrentIndex(kind == RuleKind::Attack ? 0 : 1);
    rules_->setColumnHidden(PhysicsColumn, kind == RuleKind::Guard);
    rules_->setRowCount(static_cast<int>(rules.size()));
    for (std::size_t i = 0; i < rules.size(); ++i) {
        const AttackRule& rule = rules[i];
        const QStringList texts{rule.stance.empty() ? anyChoice() : toQt(rule.stance), shownChoice(rule.physics),
                                shownChoice(rule.movement), rule.attack.empty() ? tr("nothing") : toQt(rule.attack),
                                QString::number(wins[i])};
        const std::array open{rule.stance.empty(), !rule.physics, !rule.movement, rule.attack.empty(), false};
        for (int column = 0; column < RuleColumnCount; ++column) {
            auto* item = new QTableWidgetItem(texts[column]);
            QFont slanted = font();
            slanted.setItalic(open[static_cast<std::size_t>(column)]);
            item->setFont(slanted);
            if (column == WinsColumn && wins[i] == 0) {
                item->setIcon(icon("warning", &Theme::warning));
            }
            rules_->setItem(static_cast<int>(i), column, item);
        }
    }
}

void RuleList::offerChoices(int row, int column) {
    const Project& project = practice_.document().project();
    std::vector<RuleChoice> choices;
    if (column == StanceColumn) {
        choices = nameChoices(&AttackRule::stance, namesIn(project, Path("stances")), anyChoice());
    } else if (column == PhysicsColumn) {
        choices = enumChoices(&AttackRule::physics);
    } else if (column == MovementColumn) {
        choices = enumChoices(&AttackRule::movement);
    } else if (column == MoveColumn) {
        choices = nameChoices(&AttackRule::attack, namesIn(project, Path(listKeyOf(practice_.kind()))), tr("nothing"));
    } else {
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    connect(&practice_.document(), &Document::changed, menu, &QMenu::close);
    for (const RuleChoice& choice : choices) {
        menu->addAction(QString(choice.text).replace(u'&', "&&"), this, [this, row, choice] {
            edit(tr("Change rule"),
                 [&](std::vector<AttackRule>& rules) { choice.apply(rules[static_cast<std::size_t>(row)]); });
        });
    }
    menu->popup(rules_->viewport()->mapToGlobal(rules_->visualItemRect(rules_->item(row, column)).bottomLeft()));
}

void RuleList::edit(const QString& name, const std::function<void(std::vector<AttackRule>&)>& change) {
    std::vector<AttackRule> rules = rulesOf(*practice_.table(), practice_.kind());
    change(rules);
    practice_.document().edit(name, [&](Project& project) {
        setRules(project.tables.edit(practice_.tableIndex()), practice_.kind(), rules);
    });
}

void RuleList::add() {
    const std::vector<std::string> names = namesIn(practice_.document().project(), Path(listKeyOf(practice_.kind())));
    edit(tr("Add rule"),
         [&](std::vector<AttackRule>& rules) { rules.push_back({.attack = names.empty() ? "" : names.front()}); });
    rules_->setCurrentCell(rules_->rowCount() - 1, StanceColumn);
    rules_->setFocus();
}

void RuleList::remove() {
    if (const int row = rules_->currentRow(); row >= 0) {
        edit(tr("Remove rule"), [row](std::vector<AttackRule>& rules) { rules.erase(rules.begin() + row); });
    }
}

void RuleList::shift(int by) {
    const int row = rules_->currentRow();
    const int column = rules_->currentColumn();
    if (row >= 0 && row + by >= 0 && row + by < rules_->rowCount()) {
        edit(tr("Reorder rules"),
             [=](std::vector<AttackRule>& rules) { std::iter_swap(rules.begin() + row, rules.begin() + row + by); });
        rules_->setCurrentCell(row + by, column);
    }
}

} // namespace tiltyard
