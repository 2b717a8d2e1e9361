"""Runs one Python program again and again in this process: (seed, lines) gives what it printed.

A browser's Python hosts this file too, so it uses no fork, signal or thread. It makes runs quick
and repeatable, and is no sandbox. It needs Python 3.8. messages.ts has the messages' types.
"""
import _thread
import ast
import atexit
import builtins
import contextlib
import copy
import datetime
import getpass
import hashlib
import importlib.machinery
import importlib.util
import io
import json
import math
import os
import random
import re
import shutil
import sys
import time
import traceback
import types
import warnings
import zlib

# Work is counted in passes of a loop. A loop that has used it all up once gets less the next time.
MOST_WORK, MOST_WORK_AGAIN = 3_000_000, 20_000
WORK_OF_A_CALL = 100
MOST_PASSES_OF_PAUSES = 30_000_000
PLAIN_TYPES = (int, float, str, bool, type(None))
PURE = {f.__name__: f for f in (range, abs, pow, round, int, float, str, len, min, max, math)}
ARITHMETIC = (
    *(ast.For, ast.While, ast.If, ast.Pass, ast.Break, ast.Continue, ast.Assign, ast.AugAssign, ast.Expr),
    *(ast.Name, ast.Constant, ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.Compare, ast.Call, ast.Attribute),
    *(ast.expr_context, ast.operator, ast.unaryop, ast.boolop, ast.cmpop),
)
MOST_DRAWS_TOLD = 40
MOST_CALLS_TOLD, LONGEST_VALUE = 200, 200
FRACTIONS = 2**53
SECONDS_TO_TYPE = 1.5
FRAMES_SHOWN = 3
MOST_VISITS_TOLD = 50
COLOURS = ("BLACK", "RED", "GREEN", "YELLOW", "BLUE", "MAGENTA", "CYAN", "WHITE")
SCREEN_COMMAND = re.compile(r"\s*(cls|clear|color|title|mode|chcp|pause|$)", re.I)
NEEDS_A_PROCESS = {
    "subprocess.Popen": "it starts another program",
    "os.exec": "it starts another program",
    "os.fork": "it starts another program",
    "os.posix_spawn": "it starts another program",
    "os.spawn": "it starts another program",
    "socket.__new__": "it opens a socket",
}
CHANGES_FILES = {"os.chdir", "os.mkdir", "os.remove", "os.rename", "os.rmdir", "sqlite3.connect"}
WRITES = os.O_WRONLY | os.O_RDWR | os.O_CREAT


class Stop(BaseException):
    """Unwinds the program. If it catches this, its next loop or handler raises it again."""


class Run:
    """One run's input, output, clock and draws."""

    def __init__(self, request):
        self.seed = request["seed"]
        self.lines = list(request["lines"])
        self.forced = request.get("forced") or {"size": 0}
        self.now = request["time"] / 1000
        self.most_output = request["mostOutput"]
        self.call, self.change = request.get("call"), request.get("changed")
        self.status, self.errors = None, ""
        self.extras = {}
        self.scopes = []  # The local names at the last input, where a nested function is.
        self.output, self.before, self.unread = bytearray(), 0, b""
        self.draws, self.drawn = [], {}
        self.watcher = Watcher() if request.get("watches") else None
        self.follower = follower if request.get("isFollowed") else None
        self.after_each_write = b""
        self.work = 0
        self.passes = iter(range(MOST_PASSES_OF_PAUSES))
        self.has_input_ended = self.has_changed_files = False

    def end(self, status, errors=""):
        if not self.status:
            self.status, self.errors = status, errors

    def stop(self, status, errors=""):
        if (status == "loops" or self.follower) and not self.status:
            self.blame((frame.f_code.co_filename, frame.f_lineno) for frame in program.frames())
        self.end(status, errors)
        raise Stop

    def blame(self, places):
        """Notes the innermost of these places that is in the main file."""
        self.extras["line"] = next((line for name, line in places if name == program.main), 0)

    def write(self, data):
        if not self.status:
            if self.follower and not self.lines:
                self.follower.printed(data)
            self.output += data
            if len(self.output) >= self.most_output:
                self.stop("loops")

    def read(self, most):
        self.work += WORK_OF_A_CALL
        if not self.unread and not self.has_input_ended:
            if self.call and not self.status:
                self.scopes = [dict(frame.f_locals) for frame in program.frames()]
            if self.status or not self.lines:
                self.stop("waits")
            line = self.lines.pop(0)
            if self.watcher:
                self.watcher.hear(line or "")
            self.before = zlib.crc32(self.output, self.before)
            self.output, self.draws, self.work = bytearray(), [], 0
            if self.follower:
                self.follower.begin()
            self.now += SECONDS_TO_TYPE
            self.has_input_ended = line is None
            self.unread = b"" if line is None else f"{line}\n".encode()
        data, self.unread = self.unread[:most], self.unread[most:]
        return data

    def draw(self, size):
        """Each size has a stream of its own, so a random greeting does not disturb the secret."""
        self.work += WORK_OF_A_CALL
        nth = self.drawn[size] = self.drawn.get(size, -1) + 1
        forced = self.forced["values"][nth : nth + 1] if size == self.forced["size"] else []
        if forced and forced[0] is not None and 0 <= forced[0] < size:
            value = forced[0]
        else:
            stream = hashlib.shake_128(f"{self.seed} {size:x} {nth}".encode())
            value = int.from_bytes(stream.digest(size.bit_length() // 8 + 9), "big") % size
        if size <= FRACTIONS and len(self.draws) < MOST_DRAWS_TOLD:
            self.draws.append({"size": size, "value": value, "line": program.current_line()})
        return value

    def clock(self):
        # It moves when it is looked at, so that waiting for it ends.
        self.now += 0.001
        return self.now

    def response(self):
        return {
            "status": self.status,
            "text": self.output.decode("utf-8", "replace"),
            "errors": self.errors,
            "draws": self.draws,
            **self.extras,
            "before": -1 if self.lines else self.before,
            "after": zlib.crc32(self.output, self.before),
        }


class Watcher:
    """Notes the calls that a program makes to its own functions."""

    def __init__(self):
        self.calls, self.open = [], {}

    def __call__(self, frame, event, value):
        code = frame.f_code
        if run.status or code.co_filename not in program.sources or code.co_name.startswith("<"):
            return
        if event == "call" and len(self.calls) < MOST_CALLS_TOLD:
            args = [frame.f_locals.get(name) for name in code.co_varnames[: code.co_argcount]]
            is_plain = all(map(is_plain_value, args))
            call = {"name": code.co_name, "isPlain": is_plain, "args": copy.deepcopy(args) if is_plain else []}
            call.update(types=[], hasDrawn=False)
            self.calls.append(call)
            self.open[frame] = {"call": call, "printed": len(run.output), "drawn": dict(run.drawn)}
        elif event == "return" and frame in self.open:
            began = self.open.pop(frame)
            call, prints = began["call"], run.output[began["printed"] :].decode("utf-8", "replace")
            call["hasDrawn"] = run.drawn != began["drawn"]
            call["isPlain"] &= is_plain_value(value)
            if call["isPlain"]:
                call["end"] = {"returns": copy.deepcopy(value), "prints": prints[: 5 * LONGEST_VALUE]}

    def hear(self, line):
        for began in self.open.values():
            began["call"]["types"].append(line)
            began["printed"] = 0


class Follower:
    """Tells what a run prints after its last typed line, and where it is, as it happens. A browser
    can only end a busy Python, which then says nothing more. This needs Python 3.12."""

    def __init__(self, tell):
        self.tell, self.visits = tell, {}

    def start(self):
        monitoring = sys.monitoring
        if not monitoring.get_tool(monitoring.DEBUGGER_ID):
            monitoring.use_tool_id(monitoring.DEBUGGER_ID, "hilo")
            monitoring.register_callback(monitoring.DEBUGGER_ID, monitoring.events.LINE, self.reached)
            monitoring.set_events(monitoring.DEBUGGER_ID, monitoring.events.LINE)
        self.begin()

    def begin(self):
        if not run.lines:
            self.visits.clear()
            self.tell("begins", "")
            sys.monitoring.restart_events()

    def printed(self, data):
        self.tell("prints", bytes(data).decode("utf-8", "replace"))

    def reached(self, code, line):
        """A line that comes round often falls silent, or a long loop would crawl."""
        if code.co_filename != program.main or run.lines or self.visits.get(line) == MOST_VISITS_TOLD:
            return sys.monitoring.DISABLE
        self.visits[line] = self.visits.get(line, 0) + 1
        self.tell("reaches", line)


def is_plain_value(value, depth=2, longest=LONGEST_VALUE):
    if type(value) in (list, tuple):
        return depth > 0 and len(value) <= longest and all(is_plain_value(one, depth - 1, longest) for one in value)
    if type(value) in (int, float):
        return abs(value) < FRACTIONS
    return len(value) <= longest if type(value) is str else type(value) in PLAIN_TYPES


# Stands in between runs.
IDLE = Run({"seed": 0, "lines": [], "time": 0, "mostOutput": 0})
IDLE.end("exits")
run, program, follower = IDLE, None, None
endless_loops = set()


def tick(line):
    run.work += 1
    if run.status:
        raise Stop
    if run.work > MOST_WORK_AGAIN and (run.work > MOST_WORK or line in endless_loops):
        endless_loops.add(line)
        run.stop("loops")


class Pause:
    """A loop that only calculates, as a delay loop does. It is run once for each way that it can
    begin, and later runs take the values that it left."""

    all = []

    def __init__(self, loop):
        self.loop, self.outcomes, self.is_endless = copy.deepcopy(loop), {}, False
        names = [node for node in ast.walk(loop) if isinstance(node, ast.Name)]
        self.names = sorted({name.id for name in names})
        self.changes = sorted({name.id for name in names if isinstance(name.ctx, ast.Store)})
        for node in list(ast.walk(self.loop)):
            if isinstance(node, ast.For) and all(map(does_nothing, node.body)):
                node.iter = ast.Subscript(node.iter, statement("_[-1:]", node).value.slice, ast.Load())
            if isinstance(node, (ast.For, ast.While)):
                node.body.insert(0, statement("__hilo_pass__()", node))

    @staticmethod
    def fits(loop):
        nodes = list(ast.walk(loop))
        if loop.orelse or not all(isinstance(node, ARITHMETIC) for node in nodes):
            return False
        changes = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
        tests = [n.test for n in nodes if isinstance(n, (ast.While, ast.If))]
        counts = any(getattr(n, "id", None) in changes for test in tests for n in ast.walk(test))
        return counts or isinstance(loop, ast.For)

    def can_skip(self):
        """If so, `after` has the values of the names that it changes."""
        frame = sys._getframe(1)
        code, scope = frame.f_code, frame.f_locals
        own = (*code.co_varnames, *code.co_cellvars, *code.co_freevars)
        before = {}
        for name in self.names:
            for names in [scope] if name in own else [scope, frame.f_globals, vars(builtins)]:
                if name in names:
                    before.setdefault(name, names[name])
        is_pure = all(type(value) in PLAIN_TYPES or value is PURE.get(name) for name, value in before.items())
        if run.status or self.is_endless or not is_pure:
            return False
        key = tuple((name, type(value), value) for name, value in before.items())
        if key not in self.outcomes:
            self.outcomes[key] = self.outcome(before)
        run.work += WORK_OF_A_CALL
        self.after = self.outcomes[key]
        return self.after is not None

    def outcome(self, before):
        """None where the loop fails, so that the program's own loop shows how."""
        tree = ast.parse(f"def loop(__hilo_pass__, {', '.join(before)}): return [{', '.join(self.changes)}]")
        tree.body[0].body.insert(0, self.loop)
        made = {"__builtins__": {}}
        try:
            exec(compile(ast.fix_missing_locations(tree), "<pause>", "exec"), made)
            after = made["loop"](run.passes.__next__, *before.values())
        except Exception as error:
            self.is_endless = isinstance(error, StopIteration)
            return None
        return after if all(type(value) in PLAIN_TYPES for value in after) else None


def does_nothing(node):
    return isinstance(node, (ast.Pass, ast.Continue)) or isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


class WithPauses(ast.NodeTransformer):
    def visit_For(self, loop):
        if not Pause.fits(loop):
            return self.generic_visit(loop)
        name, pause = f"__hilo_pauses__[{len(Pause.all)}]", Pause(loop)
        Pause.all.append(pause)
        choice = statement(f"if {name}.can_skip(): [{', '.join(pause.changes)}] = {name}.after", loop)
        choice.orelse = [loop]
        return choice

    visit_While = visit_For


def statement(source, place):
    node = ast.parse(source).body[0]
    for part in ast.walk(node):
        ast.copy_location(part, place)
    return node


class Pipe(io.RawIOBase):
    def readable(self):
        return True

    def writable(self):
        return True

    def readinto(self, buffer):
        data = run.read(len(buffer))
        buffer[: len(data)] = data
        return len(data)

    def write(self, data):
        run.write(bytes(data) + run.after_each_write)
        return len(data)


def stream():
    return io.TextIOWrapper(Pipe(), "utf-8", "replace", "\n", write_through=True)


def replace_chance():
    """Every way of drawing comes down to these three. A generator given a seed is left alone."""
    plain = random.Random

    def unless_seeded(original, instead):
        def method(self, *args):
            return original(self, *args) if getattr(self, "is_seeded", False) else instead(*args)

        return method

    def telling_result(original):
        def method(self, *args, **options):
            told = len(run.draws)
            result = original(self, *args, **options)
            if len(run.draws) > told and type(result) is int and abs(result) < FRACTIONS:
                run.draws[-1]["result"] = result
            return result

        return method

    def below(size):
        return run.draw(size) if size > 0 else 0

    def seed(self, a=None, version=2, original=plain.seed):
        self.is_seeded = a is not None
        if self.is_seeded:
            original(self, a, version)

    primitives = {
        "_randbelow": below,
        "random": lambda: below(FRACTIONS) / FRACTIONS,
        "getrandbits": lambda bits: below(1 << bits),
    }
    for name, instead in primitives.items():
        setattr(plain, name, unless_seeded(getattr(plain, name), instead))
        setattr(random.SystemRandom, name, getattr(plain, name))
    plain.seed = seed
    # From Python 3.14, randint does not go through randrange.
    telling = ("randrange", "randint", "choice")
    for name in telling:
        setattr(plain, name, telling_result(getattr(plain, name)))
    for name in ("random", "getrandbits", "seed", *telling):
        setattr(random, name, getattr(random._inst, name))
    os.urandom = random._urandom = lambda count: below(256**count).to_bytes(count, "big")
    os.getpid = lambda: 2 + run.seed % 2**22


def replace_clock():
    def clock():
        return run.clock()

    def sleep(seconds):
        run.now += seconds

    def by_default_now(convert):
        return lambda seconds=None: convert(clock() if seconds is None else seconds)

    for name in ("time", "monotonic", "perf_counter"):
        setattr(time, name, clock)
        setattr(time, f"{name}_ns", lambda: int(clock() * 1e6) * 1000 + run.seed % 997)
    for name in ("localtime", "gmtime", "ctime"):
        setattr(time, name, by_default_now(getattr(time, name)))
    strftime, asctime = time.strftime, time.asctime
    time.strftime = lambda form, moment=None: strftime(form, moment or time.localtime())
    time.asctime = lambda moment=None: asctime(moment or time.localtime())
    time.sleep = sleep

    class date(datetime.date):
        today = classmethod(lambda cls: cls.fromtimestamp(clock()))

    class moment(datetime.datetime, date):
        now = classmethod(lambda cls, tz=None: cls.fromtimestamp(clock() + run.seed % 997e-6, tz))
        utcnow = today = classmethod(lambda cls: cls.now())

    moment.__name__ = moment.__qualname__ = "datetime"
    datetime.date, datetime.datetime = date, moment


def replace_system():
    def system(command):
        return 0 if SCREEN_COMMAND.match(command) else run.stop("unserved", "it runs a command")

    def unless_standard(original):
        return lambda fd, *args: original(fd, *args) if fd > 2 else bypasses_streams()

    def bypasses_streams():
        run.stop("unserved", "it goes round sys.stdin or sys.stdout")

    def watch(event, args):
        if run.status:
            return
        if event in NEEDS_A_PROCESS:
            run.stop("unserved", NEEDS_A_PROCESS[event])
        if event == "open" and args[0] in (0, 1, 2, "/dev/stdin", "/dev/stdout"):
            bypasses_streams()
        if event in CHANGES_FILES or (event == "open" and args[2] & WRITES):
            run.has_changed_files = True

    def start_thread(*args, **options):
        run.stop("unserved", "it starts a thread")

    os.system = system
    _thread.start_new_thread = _thread.start_joinable_thread = start_thread
    sys.modules.pop("threading", None)  # It holds on to the real ones.
    os._exit = lambda code: run.stop("exits")
    os.read, os.write = unless_standard(os.read), unless_standard(os.write)
    getpass.getpass = lambda prompt="Password: ", stream=None: input(prompt)
    builtins.__hilo_tick__, builtins.__hilo_pauses__ = tick, Pause.all
    sys.addaudithook(watch)
    sys.unraisablehook = lambda problem: None
    sys.dont_write_bytecode = True
    warnings.simplefilter("ignore")


def supply_colorama():
    """Pupils' games often import it. It is used even where the real one is installed, so that a
    program gets the same marks on every machine."""

    def module(name):
        sys.modules[name] = importlib.util.module_from_spec(importlib.machinery.ModuleSpec(name, None))
        return sys.modules[name]

    def codes(**numbers):
        return types.SimpleNamespace(**{name: f"\x1b[{number}m" for name, number in numbers.items()})

    def colours(first):
        plain = {name: first + place for place, name in enumerate(COLOURS)}
        return codes(**plain, **{f"LIGHT{name}_EX": code + 60 for name, code in plain.items()}, RESET=first + 9)

    def move(letter):
        return lambda n=1: f"\x1b[{n}{letter}"

    def init(autoreset=False, convert=None, strip=None, wrap=True):
        if autoreset:
            run.after_each_write = b"\x1b[0m"

    def deinit():
        run.after_each_write = b""

    @contextlib.contextmanager
    def colorama_text(*args, **options):
        yield init(*args, **options)
        deinit()

    moves = {"UP": move("A"), "DOWN": move("B"), "FORWARD": move("C"), "BACK": move("D")}
    shared = {
        "Fore": colours(30),
        "Back": colours(40),
        "Style": codes(BRIGHT=1, DIM=2, NORMAL=22, RESET_ALL=0),
        "Cursor": types.SimpleNamespace(**moves, POS=lambda x=1, y=1: f"\x1b[{y};{x}H"),
    }
    ansi, colorama = module("colorama.ansi"), module("colorama")
    vars(ansi).update(shared, set_title=lambda title: f"\x1b]2;{title}\a")
    vars(ansi).update(clear_screen=lambda mode=2: f"\x1b[{mode}J", clear_line=lambda mode=2: f"\x1b[{mode}K")
    vars(colorama).update(shared, ansi=ansi, init=init, deinit=deinit, colorama_text=colorama_text)
    colorama.reinit = colorama.just_fix_windows_console = lambda: None


def with_ticks(tree):
    """Has each loop count its passes, and lets no handler or call outlast the end of a run."""
    for node in list(ast.walk(tree)):
        if isinstance(node, (ast.While, ast.For, ast.ExceptHandler, ast.FunctionDef)):
            is_function = isinstance(node, ast.FunctionDef)
            call = statement(f"__hilo_tick__({node.lineno})", node.body[0])
            is_documented = is_function and ast.get_docstring(node, False)
            node.body.insert(1 if is_documented else 0, call)
    return tree


def needs_newer_python(source, error):
    """Whether the line that this Python rejects is one that a later Python takes."""
    lines = source.split("\n")
    line = lines[error.lineno - 1] if 0 < (error.lineno or 0) <= len(lines) else ""
    if sys.version_info < (3, 10) and re.match(r"\s*match\b.*:\s*(#.*)?$", line):
        return True
    # From 3.12, the braces of an f-string may hold its own quotes and backslashes.
    simpler = re.sub(r"""\{(?:[^{}"']|"[^"]*"|'[^']*')*\}""", "{0}", line)
    if sys.version_info >= (3, 12) or simpler == line or not re.search(r"""\bf["']""", line):
        return False
    lines[error.lineno - 1] = simpler
    try:
        ast.parse("\n".join(lines))
    except SyntaxError as other:
        return other.lineno != error.lineno
    return True


class Loader(importlib.machinery.SourceFileLoader):
    def get_code(self, name):
        return program.code_of(os.path.relpath(self.path, program.folder))


class Program:
    """The files in the current folder, and what it takes to give each run a clean start."""

    def __init__(self, main):
        self.main, self.folder = main, os.getcwd()
        self.files = {}
        for parent, folders, names in os.walk("."):
            self.files.update({os.path.join(parent, name): None for name in folders})
            for name in names:
                with open(os.path.join(parent, name), "rb") as file:
                    self.files[os.path.join(parent, name)] = file.read()
        self.sources, self.codes = {}, {}
        self.imported = {"builtins", "sys"}
        self.namespaces = {}
        self.environment = dict(os.environ)
        self.path = [self.folder, *sys.path]
        self.recursion_limit = sys.getrecursionlimit()
        # As in a real start, a pupil's random.py is found before the library's.
        for name in os.listdir():
            if name.endswith(".py") and name[:-3] not in (*sys.builtin_module_names, "os", "io"):
                sys.modules.pop(name[:-3], None)
        sys.path_hooks.insert(0, self.finder_for)

    def finder_for(self, path):
        if not self.owns(os.path.abspath(path)):
            raise ImportError
        return importlib.machinery.FileFinder(path, (Loader, [".py"]))

    def owns(self, path):
        return (path + os.sep).startswith(self.folder + os.sep)

    def code_of(self, name):
        changed = run.change and run.change["name"] == name.replace(os.sep, "/") and run.change["text"]
        key = name, changed
        if key not in self.codes:
            with open(name if name == self.main else os.path.join(self.folder, name), "rb") as file:
                source = self.sources[name] = changed or importlib.util.decode_source(file.read())
            tree = ast.parse(source, name)
            for node in ast.walk(tree):
                if isinstance(node, ast.Import):
                    self.imported.update(alias.name for alias in node.names)
                elif isinstance(node, ast.ImportFrom):
                    self.imported.add(node.module)
            self.codes[key] = compile(with_ticks(WithPauses().visit(tree)), name, "exec", dont_inherit=True)
            self.remember_modules()
        return self.codes[key]

    def remember_modules(self):
        for name in self.imported - self.namespaces.keys():
            # Not all that can be imported has a namespace: Pyodide's js has none.
            module = sys.modules.get(name)
            if isinstance(module, types.ModuleType) and not self.is_pupils(module):
                self.namespaces[name] = vars(module), dict(vars(module))

    def is_pupils(self, module):
        namespace = getattr(module, "__dict__", {})
        places = [namespace.get("__file__") or "", *namespace.get("__path__", [])]
        return any(self.owns(str(place)) for place in places)

    def frames(self):
        """The program's own, the innermost first."""
        frame = sys._getframe()
        while frame:
            if frame.f_code.co_filename in self.sources:
                yield frame
            frame = frame.f_back

    def current_line(self):
        return next((frame.f_lineno for frame in self.frames()), 0)

    def play(self, request):
        global run
        known = set(sys.modules)
        played = run = Run(request)
        if played.call:
            run = Run({**request, "lines": played.call["setup"]})
            self.start()
            loaded, run = run, played
            played.has_changed_files = loaded.has_changed_files
            self.finish(lambda: self.call(loaded.scopes))
        elif played.watcher:
            played.extras["calls"] = played.watcher.calls
            sys.setprofile(played.watcher)
            self.start()
            sys.setprofile(None)
        else:
            self.start()
        run = IDLE
        new = set(sys.modules) - known
        own = {name for name in new if self.is_pupils(sys.modules[name])}
        for name in own:
            del sys.modules[name]
        self.clean_up(played)
        if new == own or played.status == "unserved":
            return played.response()
        # A library's first import may draw or print, which no later run would see.
        self.remember_modules()
        return self.play(request)

    def start(self):
        module = sys.modules["__main__"] = types.ModuleType("__main__")
        module.__file__, module.__builtins__ = self.main, builtins
        sys.argv, sys.path = [self.main], list(self.path)
        random.seed()
        if "numpy.random" in sys.modules:
            sys.modules["numpy.random"].seed(run.seed % 2**32)
        atexit._clear()
        self.finish(lambda: exec(self.code_of(self.main), vars(module)))

    def call(self, scopes):
        """The program has run up to its first guess, and its names are still there."""
        file, name = run.call["file"], run.call["name"]
        module = "__main__" if file == self.main else file[:-3].replace(os.sep, ".")
        scopes = [getattr(sys.modules.get(module), "__dict__", {}), *scopes]
        function = next((scope[name] for scope in scopes if callable(scope.get(name))), None)
        if not function:
            run.extras["returned"] = None
            return
        value = function(*copy.deepcopy(run.call["args"]))
        run.extras["returned"] = repr(value)[:80]
        if is_plain_value(value, depth=10, longest=100_000):
            run.extras["value"] = copy.deepcopy(value)

    def finish(self, work):
        sys.stdin = sys.__stdin__ = io.TextIOWrapper(io.BufferedReader(Pipe()), "utf-8")
        sys.stdout = sys.__stdout__ = stream()
        sys.stderr = sys.__stderr__ = stream()
        if run.follower:
            run.follower.start()
        try:
            try:
                work()
            except SystemExit as leaving:
                if not isinstance(leaving.code, (int, type(None))):
                    run.write(f"{leaving.code}\n".encode("utf-8", "replace"))
            atexit._run_exitfuncs()
            if not sys.stdout.closed:
                sys.stdout.flush()
            run.end("exits")
        except io.UnsupportedOperation:
            run.end("unserved", "it needs a real console")
        except BaseException as error:
            if isinstance(error, MemoryError):  # Saying so takes memory too.
                vars(sys.modules["__main__"]).clear()
                traceback.clear_frames(error.__traceback__)
            if not run.status:
                run.end(*self.explain(error))

    def explain(self, error):
        """Shows only the program's own lines."""
        places, step = [], error.__traceback__
        while step:
            if step.tb_frame.f_code.co_filename in self.sources:
                places.append((step.tb_frame.f_code.co_filename, step.tb_lineno))
            step = step.tb_next
        message = str(error)
        if isinstance(error, SyntaxError) and error.filename in self.sources:
            if needs_newer_python(self.sources[error.filename], error):
                here = "{}.{}".format(*sys.version_info)
                where = f"line {error.lineno} of {error.filename}"
                return "newer", f"Python {here} rejects {where}, but a newer Python may run it."
            places, message = [(error.filename, error.lineno or 1)], error.msg
        run.blame(reversed(places))
        shown = []
        for name, line in places[-FRAMES_SHOWN:]:
            text = "".join(self.sources[name].split("\n")[line - 1 : line]).strip()
            shown.append(f'File "{name}", line {line}\n  {text}\n')
        message = message.replace(self.folder + os.sep, "")
        return "crashes", f"{''.join(shown)}{type(error).__name__}: {message}"

    def clean_up(self, played):
        for namespace, before in self.namespaces.values():
            if not is_unchanged(namespace, before):
                for name in namespace.keys() - before.keys():
                    if not isinstance(namespace[name], types.ModuleType):
                        del namespace[name]
                namespace.update(before)
        sys.setrecursionlimit(self.recursion_limit)
        if "os" in self.imported and os.environ != self.environment:
            os.environ.clear()
            os.environ.update(self.environment)
        if played.has_changed_files:
            self.restore_files()

    def restore_files(self):
        # A file that the program left open would be written when it is collected.
        vars(sys.modules["__main__"]).clear()
        os.chdir(self.folder)
        for entry in os.scandir():
            (shutil.rmtree if entry.is_dir(follow_symlinks=False) else os.remove)(entry.path)
        for path, data in self.files.items():
            if data is None:
                os.mkdir(path)
            else:
                with open(path, "wb") as file:
                    file.write(data)


def is_unchanged(namespace, before):
    try:
        return namespace == before
    except Exception:  # An array will not be compared.
        return False


def load(main, tell=None):
    """Gives a function from a request to its response, both as JSON. `tell` hears a run that `isFollowed`."""
    global program, follower
    follower = tell and Follower(tell)
    read, write = json.JSONDecoder().decode, json.JSONEncoder().encode
    replace_chance()
    replace_clock()
    replace_system()
    supply_colorama()
    program = Program(main)
    return lambda request: write(program.play(read(request)))


def serve(main):
    """A line of JSON each way, on pipes of its own that the program cannot print to."""
    requests, responses = open(os.dup(0), encoding="utf-8"), open(os.dup(1), "w")
    nothing = os.open(os.devnull, os.O_RDWR)
    for standard in (0, 1, 2):
        os.dup2(nothing, standard)
    del sys.path[0]
    answer = load(main)
    for request in requests:
        responses.write(answer(request) + "\n")
        responses.flush()


if __name__ == "__main__":
    harness = sys.modules["__main__"]  # Each run takes that name.
    serve(sys.argv[1])
