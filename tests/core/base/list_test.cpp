#include "core/base/list.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

#include <sstream>

namespace gloam {
namespace {

using Texts = List<std::string>;

std::vector<std::string> itemsOf(const Texts& list)
{
    return {list.begin(), list.end()};
}

/// One change at random, to both. The texts are too long to lie inside a string, so that one freed twice shows.
void changeAlike(Texts& list, std::vector<std::string>& model)
{
    const std::string item(20, *rc::gen::inRange('a', 'e'));
    const std::ptrdiff_t index = *rc::gen::inRange<std::ptrdiff_t>(0, list.size() + 1);
    const std::ptrdiff_t count = *rc::gen::inRange<std::ptrdiff_t>(0, list.size() - index + 1);
    const std::vector<std::function<void()>> changes{
        [&] {
            list.append(item);
            model.push_back(item);
        },
        [&] {
            list.insert(index, item);
            model.insert(model.begin() + index, item);
        },
        [&] {
            list.removeAt(index, count);
            model.erase(model.begin() + index, model.begin() + index + count);
        },
        [&] {
            list.removeAll(item);
            std::erase(model, item);
        },
        [&] {
            list.resize(2 * index);
            model.resize(2 * index);
        },
        [&] { list.reserve(3 * index); },
        [&] {
            std::fill_n(list.begin(), index, item);
            std::fill_n(model.begin(), index, item);
        },
        [&] {
            const std::vector part(model.begin() + index, model.begin() + index + std::min<std::ptrdiff_t>(count, 9));
            list += list.mid(index, std::ssize(part));
            model.insert(model.end(), part.begin(), part.end());
        }};
    changes[*rc::gen::inRange<std::size_t>(0, changes.size())]();
}

struct Brittle {
    static inline int alive = 0;
    static inline int copiesLeft = 0;

    Brittle() { ++alive; }
    Brittle(Brittle&&) noexcept : Brittle() {}
    Brittle(const Brittle&) : Brittle()
    {
        if (--copiesLeft < 0)
            throw std::bad_alloc();
    }
    ~Brittle() { --alive; }
};

} // namespace

class ListTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itChangesAsAVectorDoesAndNoCopyChangesWithIt()
    {
        QVERIFY(rc::check([] {
            std::vector<std::pair<Texts, std::vector<std::string>>> versions(1);
            for (int step = 0; step < 60; ++step) {
                const std::size_t chosen = *rc::gen::inRange<std::size_t>(0, versions.size());
                if (*rc::gen::inRange(0, 6) == 0)
                    versions.push_back(versions[chosen]);
                changeAlike(versions[chosen].first, versions[chosen].second);
                for (const auto& [list, model] : versions) {
                    RC_ASSERT(itemsOf(list) == model);
                    RC_ASSERT((list == versions[chosen].first) == (model == versions[chosen].second));
                }
            }
        }));
    }

    void aCopySharesItsItemsUntilOneIsChanged()
    {
        Texts list{"a", "b"};
        const Texts copy = list;
        list.removeAll("c");
        QVERIFY(list.isSharedWith(copy));
        list.first() = "c";
        QVERIFY(!list.isSharedWith(copy));
        QCOMPARE(copy.first(), "a");
    }

    void itTakesItemsThatCanBeReadOnlyOnce()
    {
        std::istringstream words("a b c");
        QCOMPARE(Texts(std::istream_iterator<std::string>(words), {}), (Texts{"a", "b", "c"}));
    }

    void aFailureToUnshareChangesNothingAndLeaksNothing()
    {
        {
            List<Brittle> list;
            list.resize(5);
            const List<Brittle> copy = list;
            Brittle::copiesLeft = 3;
            QVERIFY_THROWS_EXCEPTION(std::bad_alloc, list.append({}));
            QVERIFY(list.isSharedWith(copy));
            QCOMPARE(Brittle::alive, 5);
            QVERIFY_THROWS_EXCEPTION(std::bad_alloc, list.reserve(PTRDIFF_MAX / 2 + 1));
        }
        QCOMPARE(Brittle::alive, 0);
    }
};

GLOAM_SUITE(ListTest)

} // namespace gloam

#include "list_test.moc"
