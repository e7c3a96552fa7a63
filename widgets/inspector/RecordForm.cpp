#include "widgets/inspector/RecordForm.h"

#include "core/io/QtText.h"
#include "core/model/StepKeys.h"
#include "widgets/controls/Buttons.h"
#include "widgets/controls/Icons.h"
#include "widgets/document/Document.h"
#include "widgets/document/ItemEdits.h"
#include "widgets/inspector/Captions.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QGridLayout>
#include <QToolButton>

#include <algorithm>

namespace tiltyard::inspector {
namespace {

/// The outliner lists these, so a form leaves them out.
bool isListedInOutliner(const Type& record, const Field& field) {
    return field.type->element == &Actor::type() || (&record == &Project::type() && field.type->kind != Kind::String);
}

/// A required field has no default, and emptying a list is too destructive for so small a button.
bool canReset(const FieldBinding& binding) {
    const Kind kind = binding.valueType().kind;
    return !binding.field->required && binding.field->referenceKind != ReferenceKind::OwnName && kind != Kind::List &&
           kind != Kind::OneOf && !document::isElement(binding.path);
}

} // namespace

FieldRow::FieldRow(const FieldBinding& binding) : editor_(makeFieldEditor(binding)) {
    setToolTip(helpFor(*binding.field));
    QWidget* label = makeLabel();
    reset_ = controls::iconButton(QStringLiteral("reset"), tr("Reset %1").arg(io::translated(binding.field->label)));
    reset_->setObjectName(io::toQt(binding.path.text()) + QLatin1String(".reset"));
    QSizePolicy policy = reset_->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    reset_->setSizePolicy(policy);
    connect(reset_, &QToolButton::clicked, this, [binding] { binding.inspected->reset(binding.path); });

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(2);
    grid->setVerticalSpacing(2);
    grid->addWidget(label, 0, 0);
    grid->addWidget(editor_, 0, 1);
    grid->setColumnStretch(1, 1);
    if (QWidget* body = editor_->body()) {
        const Kind kind = binding.valueType().kind;
        const bool nests = kind == Kind::List || kind == Kind::Record || kind == Kind::OneOf;
        grid->addWidget(body, 1, 0, 1, nests ? 3 : 2);
    }
    grid->addWidget(reset_, 0, 2);
}

QWidget* FieldRow::makeLabel() {
    const FieldBinding& binding = editor_->binding();
    const QString text = io::translated(binding.field->label);
    QLabel* label = controls::plainLabel(text, binding.valueType().kind == Kind::Record ? controls::WidgetStyle::Plain
                                                                                        : controls::WidgetStyle::Muted);
    label->setWordWrap(true);
    label->setMinimumHeight(fontMetrics().height() + 4);

    auto* box = new QWidget;
    auto* row = new QHBoxLayout(box);
    row->setContentsMargins({});
    row->setSpacing(0);
    const Kind kind = binding.valueType().kind;
    if (binding.optional() && kind != Kind::Flag && kind != Kind::Choice) {
        isSet_ = new QCheckBox;
        isSet_->setObjectName(io::toQt(binding.path.text()) + QLatin1String(".set"));
        isSet_->setAccessibleName(tr("Set %1").arg(text));
        connect(isSet_, &QCheckBox::clicked, this, [this, binding] {
            if (isSet_->checkState() == Qt::Unchecked) {
                binding.inspected->reset(binding.path);
            } else {
                binding.inspected->write(binding.path, [](const ValueRef&) {});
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
    const int depth = static_cast<int>(binding.path.size() + 1) / 2;
    const int usual = fontMetrics().horizontalAdvance(u'n') * 15 - 9 * (depth - 1);
    box->setFixedWidth(std::max(usual, longestWord + (isSet_ != nullptr ? 26 : 4)));
    return box;
}

void FieldRow::refresh(const std::vector<ConstValueRef>& records) {
    const FieldBinding& binding = editor_->binding();
    const std::vector<ConstValueRef> stored = binding.inspected->storedValues(binding.path);
    editor_->refresh();
    bool differs = false;
    for (std::size_t i = 0; canReset(binding) && !differs && i < records.size(); ++i) {
        differs = stored[i] != records[i].defaultOf(*stored[i].field());
    }
    reset_->setVisible(differs);
    if (isSet_ != nullptr) {
        const auto set = std::ranges::count_if(stored, [](const ConstValueRef& value) { return value.count() > 0; });
        const bool some = set > 0 && set < std::ssize(stored);
        isSet_->setCheckState(some ? Qt::PartiallyChecked : set > 0 ? Qt::Checked : Qt::Unchecked);
        isSet_->setTristate(some);
    }
    showRemark();
}

void FieldRow::showRemark() {
    const FieldBinding& binding = editor_->binding();
    const Remark remark = binding.inspected->remarkOn(binding.path);
    if (remark_ == nullptr && !remark.text.isEmpty()) {
        remark_ = controls::plainLabel();
        remark_->setObjectName(io::toQt(binding.path.text()) + QLatin1String(".remark"));
        remark_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        remark_->setWordWrap(true);
        remark_->setContentsMargins(9, 0, 0, 3);
        static_cast<QGridLayout*>(layout())->addWidget(remark_, 2, 0, 1, 3);
    }
    if (remark_ != nullptr) {
        remark_->setText(remark.text);
        controls::setWidgetStyle(remark_, remark.widgetStyle);
        remark_->setVisible(!remark.text.isEmpty());
    }
}

RecordForm::RecordForm(InspectedRecords& inspected, Path path, const Type& type)
    : inspected_(inspected), path_(std::move(path)), sections_(1) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    for (const Field& field : type.fields) {
        if (!field.section.empty()) {
            QToolButton* heading = foldButton(io::translated(field.section), true);
            heading->setObjectName(QStringLiteral("sectionHeading"));
            connect(heading, &QToolButton::toggled, this, &RecordForm::refresh);
            column->addWidget(heading);
            sections_.push_back({heading, {}});
        }
        if (!isListedInOutliner(type, field)) {
            sections_.back().rows.push_back(new FieldRow({&inspected, path_ / field.key, &field, field.type}));
            column->addWidget(sections_.back().rows.back());
        }
    }
}

void RecordForm::refresh() {
    const std::vector<ConstValueRef> records = inspected_.recordsAt(path_);
    for (const Section& section : sections_) {
        const bool open = section.heading == nullptr || section.heading->isChecked();
        bool any = false;
        for (FieldRow* row : section.rows) {
            const bool shown = shows(*row->editor().binding().field, records);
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

QWidget* RecordForm::reveal(const Path& relativePath) {
    for (const Section& section : sections_) {
        for (FieldRow* row : section.rows) {
            if (!relativePath.startsWith(row->editor().binding().path)) {
                continue;
            }
            if (section.heading != nullptr) {
                section.heading->setChecked(true);
            }
            return row->isHidden() ? nullptr : row->editor().reveal(relativePath);
        }
    }
    return nullptr;
}

bool RecordForm::shows(const Field& field, const std::vector<ConstValueRef>& records) const {
    if (records.empty() || (field.referenceKind == ReferenceKind::OwnName && records.size() > 1)) {
        return false;
    }
    if (records.front().as<ScriptStep>() != nullptr && isIgnoredAndUnset(field, records)) {
        return false;
    }
    return std::ranges::all_of(records, [&field](const ConstValueRef& record) {
        const Field* own = record.type().find(field.key);
        return own != nullptr && own->type == field.type && own->referenceKind == field.referenceKind &&
               own->unit == field.unit && record.applies(*own);
    });
}

bool RecordForm::isIgnoredAndUnset(const Field& field, const std::vector<ConstValueRef>& steps) const {
    const ConstValueRef project(inspected_.document().project());
    const auto isIgnored = [&](const Path& record) {
        const std::optional<ConstValueRef> owner = project.find(document::joinPaths(record, path_).parent().parent());
        return owner && owner->as<Actor>() != nullptr && !obeysStepKey(*owner->as<Actor>(), field.key);
    };
    return std::ranges::any_of(inspected_.records(), isIgnored) &&
           std::ranges::all_of(steps, [&](const ConstValueRef& step) {
               return step.as<ScriptStep>() == nullptr || step.member(field) == step.defaultOf(field);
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
        button->setIcon(
            controls::icon(QLatin1String(isOpen ? "chevron-down" : "chevron-right"), &controls::Theme::mutedText));
    };
    showState(open);
    QObject::connect(button, &QToolButton::toggled, button, showState);
    return button;
}

} // namespace tiltyard::inspector
