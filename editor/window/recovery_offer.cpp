#include "editor/window/recovery_offer.h"

#include "editor/ui/controls.h"
#include "editor/window/notices.h"

#include <QCoreApplication>
#include <QPushButton>

namespace gloam {
namespace {

class RecoveryOffer {
    Q_DECLARE_TR_FUNCTIONS(RecoveryOffer)

public:
    RecoveryOffer(Notices& notices, Recover recover) : m_notices(notices), m_recover(std::move(recover)) {}

    void post() const
    {
        if (m_slots.empty())
            return;
        const QString time = QLocale().toString(m_slots.front()->time(), QLocale::ShortFormat);
        m_notices.post({"recovery",
                        tr("Gloam stopped with unsaved work in %1, from %2.").arg(names(), time),
                        {},
                        {{tr("Recover"), [offer = *this] { return RecoveryOffer(offer).recover(); }},
                         {tr("Discard"), [offer = *this] { return offer.discard(); }}}});
    }

private:
    QString names() const
    {
        QStringList names;
        for (const std::shared_ptr<RecoverySlot>& slot : m_slots)
            names.append(tr("“%1”").arg(slot->title()));
        return QLocale().createSeparatedList(names);
    }

    /// The newest comes last, and so is the one in view. Whatever fails is offered again.
    bool recover()
    {
        // The notice gives its room back first, as docks that are squeezed do not regain their proportions.
        m_notices.dismiss("recovery");
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        for (std::ptrdiff_t index = std::ssize(m_slots) - 1; index >= 0; --index) {
            if (m_recover(m_slots[index]))
                m_slots.erase(m_slots.begin() + index);
        }
        post();
        return m_slots.empty();
    }

    bool discard() const
    {
        PlainMessageBox box(QMessageBox::Warning,
                            tr("Discard the unsaved work in %1? This cannot be undone.").arg(names()),
                            QMessageBox::Discard | QMessageBox::Cancel, m_notices.window());
        box.setDefaultButton(QMessageBox::Cancel);
        box.button(QMessageBox::Discard)->setText(tr("Discard"));
        if (box.exec() != QMessageBox::Discard)
            return false;
        for (const std::shared_ptr<RecoverySlot>& slot : m_slots)
            slot->remove();
        return true;
    }

    Notices& m_notices;
    Recover m_recover;
    std::vector<std::shared_ptr<RecoverySlot>> m_slots = RecoverySlot::abandoned();
};

} // namespace

void offerRecovery(Notices& notices, const Recover& recover)
{
    RecoveryOffer(notices, recover).post();
}

} // namespace gloam
