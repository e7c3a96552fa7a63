#include "widgets/inspector/Inspector.h"

#include "core/io/QtText.h"
#include "widgets/controls/Buttons.h"
#include "widgets/controls/EmptyState.h"
#include "widgets/controls/Icons.h"
#include "widgets/controls/NumberEdit.h"
#include "widgets/document/Document.h"
#include "widgets/document/ItemEdits.h"
#include "widgets/inspector/Captions.h"
#include "widgets/inspector/RecordForm.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QGridLayout>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>
#include <QToolButton>

#include <algorithm>
#include <set>

namespace tiltyard::inspector {
namespace {

std::vector<Path> selectedRecords(const document::Document& document) {
    std::vector<Path> records;
    std::set<Path> seen;
    for (const Path& path : document.selection()) {
        if (Path record = document::enclosingRecord(document.project(), path); seen.insert(record).second) {
            records.push_back(std::move(record));
        }
    }
    return records;
}

} // namespace

Inspector::Inspector(document::Document& document, QWidget* parent)
    : QWidget(parent), document_(document), inspected_(document), remark_(controls::plainLabel()),
      scroll_(new QScrollArea),
      empty_(new controls::EmptyState(
          QStringLiteral("select"),
          tr("Select something in the viewport or the outliner to see and change its values."))) {
    setObjectName(QStringLiteral("inspector"));
    setAccessibleName(tr("Inspector"));
    setAutoFillBackground(true);
    remark_->setWordWrap(true);

    auto* page = new QWidget;
    column_ = new QVBoxLayout(page);
    column_->setContentsMargins(10, 4, 2, 10);
    column_->addWidget(remark_);
    column_->addStretch();
    scroll_->setWidget(page);
    scroll_->setWidgetResizable(true);
    scroll_->setFocusPolicy(Qt::NoFocus);

    auto* settings = new QAction(tr("Project Settings"), this);
    connect(settings, &QAction::triggered, this, [this] { document_.select(Path("settings")); });
    empty_->addButton(settings);
    controls::setWidgetStyle(empty_->findChild<QAbstractButton*>(), controls::WidgetStyle::Plain);

    auto* all = new QVBoxLayout(this);
    all->setContentsMargins({});
    all->setSpacing(0);
    all->addWidget(header_ = makeHeader());
    all->addWidget(scroll_, 1);
    all->addWidget(empty_, 1);

    for (const auto signal : {&document::Document::changed, &document::Document::selectionChanged,
                              &document::Document::modelsChanged, &document::Document::problemsChanged}) {
        connect(&document, signal, this, &Inspector::refresh);
    }
    // Otherwise the pointer's next move would begin the edit again.
    const auto endDrags = [this] {
        if (!document_.inTransaction()) {
            std::ranges::for_each(findChildren<controls::NumberEdit*>(), &controls::NumberEdit::cancelDrag);
        }
    };
    connect(&document, &document::Document::transactionCancelled, this, endDrags, Qt::QueuedConnection);
    refresh();
}

Inspector::~Inspector() {
    // Editors use `inspected_` when they lose the keyboard, so they must go before it.
    document_.disconnect(this);
    inspected_.setRecords({});
    delete scroll_;
}

QWidget* Inspector::makeHeader() {
    icon_ = new controls::IconLabel({}, 22);
    title_ = new controls::ElidedLabel;
    title_->setObjectName(QStringLiteral("inspectorTitle"));
    kind_ = new controls::ElidedLabel;
    controls::setWidgetStyle(title_, controls::WidgetStyle::Heading);
    controls::setWidgetStyle(kind_, controls::WidgetStyle::Muted);
    up_ = controls::iconButton(QStringLiteral("chevron-up"), tr("Select what this is part of"));
    connect(up_, &QToolButton::clicked, this, [this] {
        document_.select(document::enclosingRecord(document_.project(), inspected_.absolutePath({}).parent()));
    });

    auto* header = new QWidget;
    auto* grid = new QGridLayout(header);
    grid->setContentsMargins(10, 8, 6, 6);
    grid->setHorizontalSpacing(9);
    grid->setVerticalSpacing(0);
    grid->addWidget(icon_, 0, 0, 2, 1);
    grid->addWidget(title_, 0, 1);
    grid->addWidget(kind_, 1, 1);
    grid->addWidget(up_, 0, 2, 2, 1);
    grid->setColumnStretch(1, 1);
    return header;
}

void Inspector::setExtras(std::function<QWidget*(const Path&)> makeExtra,
                          std::function<QString(const Path&)> remarkOn) {
    makeExtra_ = std::move(makeExtra);
    inspected_.setRemarks(std::move(remarkOn));
    extraFor_.reset();
    disposeLater(std::exchange(extra_, nullptr));
    refresh();
}

void Inspector::refresh() {
    std::vector<Path> records = selectedRecords(document_);
    if (records != inspected_.records()) {
        // Half-typed text was meant for the last selection.
        if (auto* line = qobject_cast<QLineEdit*>(QApplication::focusWidget()); line != nullptr && isAncestorOf(line)) {
            line->setModified(false);
        }
    }
    inspected_.setRecords(std::move(records));
    const bool any = !inspected_.records().empty();
    const RecordForm* formBefore = form_;
    showForm(any ? &ConstValueRef(document_.project()).find(inspected_.absolutePath({}))->type() : nullptr);
    if (form_ != formBefore) {
        scroll_->verticalScrollBar()->setValue(0);
    }
    showExtra();
    if (any) {
        showHeader();
    }
    header_->setVisible(any);
    scroll_->setVisible(any);
    empty_->setVisible(!any);
}

void Inspector::focusField(const Path& field) {
    const Path record = inspected_.absolutePath({});
    if (form_ == nullptr || !field.startsWith(record)) {
        return;
    }
    Path relativePath;
    for (std::size_t step = record.size(); step < field.size(); ++step) {
        relativePath = field.hasIndex(step) ? relativePath / field.index(step) : relativePath / field.key(step);
    }
    if (QWidget* control = form_->reveal(relativePath)) {
        control->setFocus(Qt::TabFocusReason);
        // Rows that were just made have no geometry until the layout has run.
        QTimer::singleShot(0, control, [this, control] { scroll_->ensureWidgetVisible(control, 0, 80); });
    }
}

void Inspector::showHeader() {
    const Project& project = document_.project();
    const std::vector<Path>& records = inspected_.records();
    const Path& path = records.front();
    const ConstValueRef first = *ConstValueRef(project).find(path);
    const bool alone = records.size() == 1;
    const bool nested = alone && path.size() > 2;
    const QString kind = io::translated(first.type().label);
    icon_->setIcon(controls::icon(iconNameOf(first)));
    if (!alone) {
        title_->setText(tr("%n selected", nullptr, static_cast<int>(records.size())));
        kind_->setText(inspected_.storedValues({}).empty() ? tr("The fields that they share") : kind);
    } else {
        title_->setText(document::isElement(path) || path.empty() ? (first.name().empty() ? kind : titleOf(first))
                                                                  : io::translated(first.field()->label));
        const QString holder =
            nested ? titleOf(*ConstValueRef(project).find(document::enclosingRecord(project, path.parent())))
                   : QString();
        kind_->setText(nested                      ? tr("%1 in %2").arg(kind, holder)
                       : document::isElement(path) ? kind
                                                   : tr("For the whole project"));
    }
    up_->setVisible(nested);

    const Remark remark = inspected_.remarkOn({});
    remark_->setText(remark.text);
    controls::setWidgetStyle(remark_, remark.widgetStyle);
    remark_->setVisible(!remark.text.isEmpty());
}

void Inspector::showForm(const Type* type) {
    RecordForm* wanted = nullptr;
    if (type != nullptr) {
        RecordForm*& kept = forms_[type];
        if (kept == nullptr) {
            kept = new RecordForm(inspected_, {}, *type);
            kept->hide();
        }
        wanted = kept;
        wanted->refresh();
    }
    if (wanted == form_) {
        return;
    }
    if (form_ != nullptr) {
        form_->hide();
    }
    form_ = wanted;
    if (form_ != nullptr) {
        if (column_->indexOf(form_) < 0) {
            column_->insertWidget(column_->count() - 1, form_);
        }
        form_->show();
    }
}

void Inspector::showExtra() {
    const document::Selection& selection = document_.selection();
    const std::optional<Path> item = selection.size() == 1 ? std::optional(selection.front()) : std::nullopt;
    if (item == extraFor_) {
        return;
    }
    extraFor_ = item;
    disposeLater(std::exchange(extra_, nullptr));
    if (item && makeExtra_) {
        extra_ = makeExtra_(*item);
    }
    if (extra_) {
        column_->insertWidget(1, extra_);
    }
}

} // namespace tiltyard::inspector
