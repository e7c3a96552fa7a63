#include "widgets/inspector/RecordForm.h"

#include "core/io/QtText.h"
#include "widgets/controls/Buttons.h"
#include "widgets/controls/Icons.h"
#include "widgets/document/ItemEdits.h"
#include "widgets/inspector/Captions.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QGridLayout>
#include <QToolButton>

#include <algorithm>

namespace tiltyard {
namespace {

/// The outliner lists these, so a form leaves them out.
bool isOutlined(const Type& record, const Field& field) {
    return field.type->element == &Actor::type() || (&record == &Project::type() && field.type->kind != Kind::String);
}

/// A required field has no default, and emptying a list is no small thing for so small a button.
bool canReset(const FieldLink& link) {
    const Kind kind = link.valueType().kind;
    return !link.field->required && link.field->refers != Refers::OwnName && kind != Kind::List &&
           kind != Kind::OneOf && !isElement(link.path);
}

} // namespace

FieldRow::FieldRow(const FieldLink& link) : editor_(makeFieldEditor(link)) {
    setToolTip(helpFor(*link.field));
    QWidget* label = makeLabel();
    reset_ = iconButton(QStringLiteral("reset"), tr("Reset %1").arg(translated(link.field->label)));
    reset_->setObjectName(toQt(link.path.text()) + QLatin1String(".reset"));
    QSizePolicy keepsItsPlace = reset_->sizePolicy();
    keepsItsPlace.setRetainSizeWhenHidden(true);
    reset_->setSizePolicy(keepsItsPlace);
    connect(reset_, &QToolButton::clicked, this, [link] { link.inspected->reset(link.path); });

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(2);
    grid->setVerticalSpacing(2);
    grid->addWidget(label, 0, 0);
    grid->addWidget(editor_, 0, 1);
    grid->setColumnStretch(1, 1);
    if (QWidget* body = editor_->body()) {
        const Kind kind = link.valueType().kind;
        const bool nests = kind == Kind::List || kind == Kind::Record || kind == Kind::OneOf;
        grid->addWidget(body, 1, 0, 1, nests ? 3 : 2);
    }
    grid->addWidget(reset_, 0, 2);
}

QWidget* FieldRow::makeLabel() {
    const FieldLink& link = editor_->link();
    const QString text = translated(link.field->label);
    QLabel* label = plainLabel(text, link.valueType().kind == Kind::Record ? Look::Plain : Look::Muted);
    label->setWordWrap(true);
    label->setMinimumHeight(fontMetrics().height() + 4);

    auto* box = new QWidget;
    auto* row = new QHBoxLayout(box);
    row->setContentsMargins({});
    row->setSpacing(0);
    const Kind kind = link.valueType().kind;
    if (link.optional() && kind != Kind::Flag && kind != Kind::Choice) {
        isSet_ = new QCheckBox;
        isSet_->setObjectName(toQt(link.path.text()) + QLatin1String(".set"));
        isSet_->setAccessibleName(tr("Set %1").arg(text));
        connect(isSet_, &QCheckBox::clicked, this, [this, link] {
            if (isSet_->checkState() == Qt::Unchecked) {
                link.inspected->reset(link.path);
            } else {
                link.inspected->write(link.path, [](const Slot&) {});
            }
        });
        row->addWidget(isSet_);
    }
    row->addWidget(label, 1);

    // Labels line up, but a long word takes the room that it needs.
    int longestWord = 0;
    for (const QString& word : text.split(u' ')) {
        longestWord = std::max(longestWord, fontMetrics().horizontalAdvance(word));
    }
    const int depth = static_cast<int>(link.path.size() + 1) / 2;
    const int usual = fontMetrics().horizontalAdvance(u'n') * 15 - 9 * (depth - 1);
    box->setFixedWidth(std::max(usual, longestWord + (isSet_ != nullptr ? 26 : 4)));
    return box;
}

void FieldRow::refresh(const std::vector<View>& records) {
    const FieldLink& link = editor_->link();
    const std::vector<View> stored = link.inspected->stored(link.path);
    editor_->refresh();
    bool differs = false;
    for (std::size_t i = 0; canReset(link) && !differs && i < records.size(); ++i) {
        differs = stored[i] != records[i].defaultOf(*stored[i].field());
    }
    reset_->setVisible(differs);
    if (isSet_ != nullptr) {
        const auto set = std::ranges::count_if(stored, [](const View& value) { return value.count() > 0; });
        const bool some = set > 0 && set < std::ssize(stored);
        isSet_->setCheckState(some ? Qt::PartiallyChecked : set > 0 ? Qt::Checked : Qt::Unchecked);
        isSet_->setTristate(some);
    }
    showRemark();
}

void FieldRow::showRemark() {
    const FieldLink& link = editor_->link();
    const Remark remark = link.inspected->remarkOn(link.path);
    if (remark_ == nullptr && !remark.text.isEmpty()) {
        remark_ = plainLabel();
        remark_->setObjectName(toQt(link.path.text()) + QLatin1String(".remark"));
        remark_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        remark_->setWordWrap(true);
        remark_->setContentsMargins(9, 0, 0, 3);
        static_cast<QGridLayout*>(layout())->addWidget(remark_, 2, 0, 1, 3);
    }
    if (remark_ != nullptr) {
        remark_->setText(remark.text);
        setLook(remark_, remark.look);
        remark_->setVisible(!remark.text.isEmpty());
    }
}

RecordForm::RecordForm(Inspected& inspected, Path path, const Type& type)
    : inspected_(inspected), path_(std::move(path)), sections_(1) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    for (const Field& field : type.fields) {
        if (!field.section.empty()) {
            QToolButton* heading = foldButton(translated(field.section), true);
            heading->setObjectName(QStringLiteral("sectionHeading"));
            connect(heading, &QToolButton::toggled, this, &RecordForm::refresh);
            column->addWidget(heading);
            sections_.push_back({heading, {}});
        }
        if (!isOutlined(type, field)) {
            sections_.back().rows.push_back(new FieldRow({&inspected, path_ / field.key, &field, field.type}));
            column->addWidget(sections_.back().rows.back());
        }
    }
}

void RecordForm::refresh() {
    const std::vector<View> records = inspected_.opened(path_);
    for (const Section& section : sections_) {
        const bool open = section.heading == nullptr || section.heading->isChecked();
        bool any = false;
        for (FieldRow* row : section.rows) {
            const bool shown = shows(*row->editor().link().field, records);
            any = any || shown;
            if (shown && open) {
                row->refresh(records);
            }
            row->setVisible(shown && open);
        }
        if (section.heading != nullptr) {
            section.heading->setVisible(any);
        }
    }
}

QWidget* RecordForm::open(const Path& inner) {
    for (const Section& section : sections_) {
        for (FieldRow* row : section.rows) {
            if (!inner.startsWith(row->editor().link().path)) {
                continue;
            }
            if (section.heading != nullptr) {
                section.heading->setChecked(true);
            }
            return row->isHidden() ? nullptr : row->editor().open(inner);
        }
    }
    return nullptr;
}

bool RecordForm::shows(const Field& field, const std::vector<View>& records) const {
    if (records.empty() || (field.refers == Refers::OwnName && records.size() > 1)) {
        return false;
    }
    return std::ranges::all_of(records, [&field](const View& record) {
        const Field* own = record.type().find(field.key);
        return own != nullptr && own->type == field.type && own->refers == field.refers && own->unit == field.unit &&
               record.applies(*own);
    });
}

QToolButton* foldButton(const QString& text, bool open) {
    auto* button = new QToolButton;
    button->setText(text);
    button->setCheckable(true);
    button->setChecked(open);
    button->setIconSize({14, 14});
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setProperty("fold", true);
    const auto showState = [button](bool isOpen) {
        button->setIcon(icon(QLatin1String(isOpen ? "chevron-down" : "chevron-right"), &Theme::mutedText));
    };
    showState(open);
    QObject::connect(button, &QToolButton::toggled, button, showState);
    return button;
}

} // namespace tiltyard
