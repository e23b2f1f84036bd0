"""js/dom.js: a redraw changes only what changed."""

import pytest


@pytest.fixture
def run(ann, page):
    """Runs a script that has `h`, `make`, `fill`, and an empty `root` on the page."""
    ann.open("/r/nowhere")
    start = """const { h, svg, make, fill } = await import("/static/js/dom.js");
        const root = document.body.appendChild(make("div"));"""
    return lambda script: page.evaluate(f"async () => {{ {start} {script} }}")


def test_only_what_differs_is_touched(run):
    assert run("""
        const draw = (cash) => fill(root, h("p", { class: "a" }, h("b", {}, "Ann"), cash));
        draw(10);
        const all = { subtree: true, childList: true, attributes: true, characterData: true };
        const watcher = new MutationObserver(() => {});
        watcher.observe(root, all);
        draw(10);
        draw(20);
        return [watcher.takeRecords().map((change) => change.type), root.innerHTML];
    """) == [["characterData"], '<p class="a"><b>Ann</b>20</p>']


@pytest.mark.sample
def test_any_list_becomes_any_other_and_keeps_its_elements_and_the_focus(run):
    failures = run("""
        const orders = (rest) => [[], ...rest.flatMap((one) =>
            orders(rest.filter((other) => other !== one)).map((tail) => [one, ...tail]))];
        const draw = (keys) => fill(root, keys.map((key) => h("button", { key }, key)));
        const find = (key) => root.querySelector(`[data-key=${key}]`);
        const failures = [];
        for (const before of orders([..."abcd"])) for (const after of orders([..."abcd"])) {
            draw(before);
            const stay = before.filter((key) => after.includes(key));
            const elements = stay.map(find);
            elements[0]?.focus();
            draw(after);
            const same = stay.every((key, at) => find(key) === elements[at]);
            const focused = !stay.length || document.activeElement === elements[0];
            if (!(root.textContent === after.join("") && same && focused))
                failures.push(`${before} to ${after}`);
        }
        return failures;
    """)
    assert failures == []


def test_scroll_caret_and_typing_survive_a_sibling_that_comes_and_goes(run):
    assert run("""
        const tall = h("p", { style: { height: "500px" } });
        const list = h("div", { style: { height: "50px", overflow: "auto" } }, tall);
        const draw = (note) => fill(root, note && h("div", {}, note), list, h("input"));
        draw(null);
        const [scroller, field] = root.children;
        scroller.scrollTop = 120;
        field.focus();
        field.value = "typed";
        field.setSelectionRange(2, 3);
        draw("A note");
        return [scroller.scrollTop, document.activeElement.value, field.selectionStart];
    """) == [120, "typed", 2]


def test_attributes_styles_and_listeners_follow_the_sketch(run):
    assert run("""
        const heard = [];
        const created = () => heard.push("created");
        const style = { color: "red", top: "1px" };
        const [first, second] = [1, 2].map((number) => () => heard.push(number));
        fill(root, h("p", { title: "a", hidden: true, style, created, onclick: first }));
        fill(root, h("p", { "aria-busy": false, style: { top: "2px" }, created, onclick: second }));
        root.firstChild.click();
        return [heard, root.innerHTML];
    """) == [["created", 2], '<p aria-busy="false" style="top: 2px;"></p>']


def test_a_field_with_a_value_goes_back_to_it(run):
    assert run("""
        const options = ["a", "b"].map((value) => h("option", { value }, value));
        const draw = () => fill(root, h("input", { type: "checkbox", checked: false }),
            h("input", { value: 7 }), h("select", { value: "b" }, options));
        draw();
        const [box, text, menu] = root.children;
        [box.checked, text.value, menu.value] = [true, "8", "a"];
        draw();
        return [box.checked, text.value, menu.value];
    """) == [False, "7", "b"]


def test_a_real_element_is_placed_and_left_alone_and_text_stays_text(run):
    assert run("""
        const held = make("i", {}, "<b>");
        fill(root, h("p", {}, held));
        fill(root, h("p", {}, "<img src=x>", held));
        return [root.querySelector("i") === held, root.innerHTML];
    """) == [True, "<p>&lt;img src=x&gt;<i>&lt;b&gt;</i></p>"]
