#include "widgets/shell/Manual.h"

#include "widgets/controls/Buttons.h"
#include "widgets/controls/Icons.h"

#include <QDesktopServices>
#include <QDirIterator>
#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>
#include <QToolButton>

namespace tiltyard::shell {
namespace {

/// Markdown with pictures that fit, and the spacing and anchors that Qt's reader leaves out.
class ManualText : public QTextBrowser {
public:
    QVariant loadResource(int type, const QUrl& name) override {
        if (type != QTextDocument::ImageResource) {
            return QTextBrowser::loadResource(type, name);
        }
        const QImage image(u':' + source().resolved(name).path());
        const int availableWidth = static_cast<int>((viewport()->width() - 60) * devicePixelRatioF());
        QImage fitted =
            image.width() > availableWidth ? image.scaledToWidth(availableWidth, Qt::SmoothTransformation) : image;
        fitted.setDevicePixelRatio(devicePixelRatioF());
        return fitted;
    }

    void applyFormatting() {
        static const QRegularExpression punctuation(QStringLiteral("[^\\w\\- ]"));
        document()->setDocumentMargin(20);
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            QTextCursor cursor(block);
            QTextBlockFormat format = block.blockFormat();
            if (QTextTable* table = cursor.currentTable()) {
                applyFormatting(*table);
            } else if (format.headingLevel() > 0) {
                format.setTopMargin(block == document()->begin() ? 0 : 22);
                format.setBottomMargin(8);
                if (block.text().toLower().remove(punctuation).replace(u' ', u'-') == source().fragment()) {
                    moveCursor(QTextCursor::End);
                    setTextCursor(cursor);
                }
            } else if (format.hasProperty(QTextFormat::BlockCodeLanguage) || format.nonBreakableLines()) {
                format.setBackground(controls::theme().field);
            }
            cursor.setBlockFormat(format);
        }
    }

private:
    static void applyFormatting(QTextTable& table) {
        QTextTableFormat format = table.format();
        format.setBorderCollapse(true);
        format.setBorder(1);
        format.setBorderBrush(controls::theme().border);
        format.setCellPadding(5);
        format.setMargin(4);
        if (format != table.format()) {
            table.setFormat(format);
        }
    }
};

QUrl urlOfPage(const QString& page) {
    return {QStringLiteral("qrc:/docs/%1.md").arg(page)};
}

QStringList manualPages() {
    QStringList pages{
        "tutorial", "move-set-tutorial", "editor", "level",   "volumes",   "flyers", "routes",   "weapons",
        "models",   "retargeting",       "melee",  "attacks", "move-sets", "posing", "playtest", "balance"};
    QStringList others;
    for (QDirIterator files(QStringLiteral(":/docs"), {QStringLiteral("*.md")}, QDir::Files,
                            QDirIterator::Subdirectories);
         files.hasNext();) {
        others.append(QDir(QStringLiteral(":/docs")).relativeFilePath(files.next()).chopped(3));
    }
    others.sort();
    pages += others;
    pages.removeDuplicates();
    return pages;
}

} // namespace

Manual::Manual(QWidget* parent) : QDialog(parent), contents_(new QListWidget), text_(new ManualText) {
    setObjectName(QStringLiteral("manual"));
    setWindowTitle(tr("Tiltyard Manual"));
    contents_->setAccessibleName(tr("Pages"));
    contents_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    text_->setAccessibleName(tr("Page"));
    text_->setOpenLinks(false);
    for (const QString& page : manualPages()) {
        if (QFile file(u':' + urlOfPage(page).path()); file.open(QIODevice::ReadOnly)) {
            const QString whole = QString::fromUtf8(file.readAll());
            auto* item = new QListWidgetItem(whole.section(u'\n', 0, 0).remove(u'#').remove(u'`').trimmed(), contents_);
            item->setData(Qt::UserRole, urlOfPage(page));
            item->setData(Qt::UserRole + 1, whole);
        }
    }
    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Search the manual"));
    search->setAccessibleName(search->placeholderText());
    search->setClearButtonEnabled(true);
    QToolButton* back = controls::iconButton(QStringLiteral("chevron-left"), tr("Back"));
    back->setShortcut(QKeySequence::Back);
    back->setEnabled(false);

    auto* grid = new QGridLayout(this);
    grid->addWidget(back, 0, 0);
    grid->addWidget(search, 0, 1);
    grid->addWidget(contents_, 1, 0, 1, 2);
    grid->addWidget(text_, 0, 2, 2, 1);
    grid->setColumnStretch(2, 1);
    contents_->setFixedWidth(240);
    resize(1080, 680);

    connect(back, &QToolButton::clicked, text_, &QTextBrowser::backward);
    connect(text_, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    connect(text_, &QTextBrowser::anchorClicked, this, &Manual::followLink);
    connect(text_, &QTextBrowser::sourceChanged, this, &Manual::onSourceChanged);
    connect(contents_, &QListWidget::currentItemChanged, this, [this, search](const QListWidgetItem* item) {
        if (item != nullptr && item->data(Qt::UserRole).toUrl().path() != text_->source().path()) {
            text_->setSource(item->data(Qt::UserRole).toUrl());
            text_->find(search->text());
        }
    });
    connect(search, &QLineEdit::textChanged, this, [this](const QString& words) {
        for (int row = 0; row < contents_->count(); ++row) {
            contents_->setRowHidden(
                row, !contents_->item(row)->data(Qt::UserRole + 1).toString().contains(words, Qt::CaseInsensitive));
        }
        text_->moveCursor(QTextCursor::Start);
        text_->find(words);
    });
    connect(search, &QLineEdit::returnPressed, this, [this, search] { text_->find(search->text()); });
}

void Manual::showPage(const QString& page) {
    show();
    raise();
    activateWindow();
    text_->setSource(urlOfPage(page));
    text_->setFocus();
}

void Manual::followLink(const QUrl& link) {
    const QUrl target = text_->source().resolved(link);
    if (target.scheme() == u"https") {
        QDesktopServices::openUrl(target);
    } else if (target.path().endsWith(u".md") && QFile::exists(u':' + target.path())) {
        text_->setSource(target);
    }
}

void Manual::onSourceChanged(const QUrl& source) {
    static_cast<ManualText*>(text_)->applyFormatting();
    for (int row = 0; row < contents_->count(); ++row) {
        if (contents_->item(row)->data(Qt::UserRole).toUrl().path() == source.path()) {
            contents_->setCurrentRow(row);
        }
    }
}

} // namespace tiltyard::shell
