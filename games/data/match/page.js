'use strict';
// Names and reasons come from strangers, so they reach the page only as text nodes.

const match = JSON.parse(document.getElementById('data').textContent);
const {width, height, placement} = match.rules;
const gravity = placement !== 'anywhere';
const byId = id => document.getElementById(id);

function add(parent, tag, text = '', className = '') {
  const element = parent.appendChild(document.createElement(tag));
  element.textContent = text;
  if (className) element.className = className;
  return element;
}

// ---- Standings and cross table

const rowOf = new Map(match.standings.map((standing, row) => [standing.player, row]));
const pairKey = (a, b) => Math.min(a, b) * rowOf.size + Math.max(a, b);
const gamesOfPair = new Map();
match.games.forEach((game, number) => {
  const key = pairKey(rowOf.get(game.x), rowOf.get(game.o));
  if (!gamesOfPair.has(key)) gamesOfPair.set(key, []);
  gamesOfPair.get(key).push(number);
});

function pointsFor(player, game) {
  if (game.winner === null) return 0.5;
  return game[game.winner] === player ? 1 : 0;
}

function drawStandings() {
  const low = Math.min(...match.standings.map(row => row.rating - row.margin));
  const range = Math.max(...match.standings.map(row => row.rating + row.margin)) - low;
  for (const row of match.standings) {
    const line = add(byId('standings').tBodies[0], 'tr');
    add(line, 'td', row.rank);
    add(line, 'td', row.player, 'name').title = row.player;
    add(line, 'td', `${row.rating} ± ${row.margin}`);
    const bar = add(add(line, 'td', '', 'interval'), 'div');
    bar.style.marginLeft = `${100 * (row.rating - row.margin - low) / range}%`;
    bar.style.width = `${200 * row.margin / range}%`;
    add(line, 'td', `${(100 * row.points / (row.wins + row.draws + row.losses)).toFixed(1)}%`);
    for (const count of [row.wins, row.draws, row.losses, row.forfeits || '']) add(line, 'td', count);
  }
}

function drawCrossCell(cell, row, column) {
  const player = match.standings[row].player;
  const numbers = gamesOfPair.get(pairKey(row, column));
  const points = numbers.reduce((sum, number) => sum + pointsFor(player, match.games[number]), 0);
  const lead = 2 * points / numbers.length - 1;
  cell.style.background = `rgb(${lead > 0 ? '40 150 220' : '235 120 40'} / ${0.4 * Math.abs(lead)})`;
  const button = add(cell, 'button', String(points).replace(/(^0)?\.5$/, '½'));
  button.title = `${player}: ${points} of ${numbers.length} against ${match.standings[column].player}`;
  button.onclick = () => {
    openGame(numbers[0]);
    byId('replay').scrollIntoView({block: 'nearest'});
  };
}

function drawCrossTable() {
  const heading = add(byId('cross').tHead, 'tr');
  add(heading, 'th');
  match.standings.forEach((standing, row) => {
    add(heading, 'th', row + 1).title = standing.player;
    const line = add(byId('cross').tBodies[0], 'tr');
    add(line, 'th', `${row + 1}. ${standing.player}`, 'name');
    match.standings.forEach((_, column) => {
      const cell = add(line, 'td');
      if (column !== row) drawCrossCell(cell, row, column);
    });
  });
}

// ---- Replay

const separator = gravity && placement !== 'popout' && width <= 9 ? '' : ',';
const letterOf = column => String.fromCharCode(97 + column);
const pieceOfMove = index => index % 2 === 0 ? 'X' : 'O';

// Each column is listed from the bottom. `last` is the name of the cell that was just played.
function boardAfter(moves) {
  const columns = Array.from({length: width}, () => []);
  let last = '';
  moves.forEach((move, index) => {
    if (move === 'draw') {
      last = '';
    } else if (!gravity) {
      columns[move.charCodeAt(0) - 97][move.slice(1) - 1] = pieceOfMove(index);
      last = move;
    } else if (move.startsWith('p')) {
      columns[move.slice(1) - 1].shift();
      last = letterOf(move.slice(1) - 1) + 1;
    } else {
      last = letterOf(move - 1) + columns[move - 1].push(pieceOfMove(index));
    }
  });
  return {columns, last};
}

function drawBoard(moves, line) {
  const {columns, last} = boardAfter(moves);
  const board = byId('board');
  board.replaceChildren();
  for (let level = height; level >= 1; --level) {
    if (!gravity) add(board, 'div', level, 'label');
    columns.forEach((pieces, column) => {
      const piece = pieces[level - 1] ?? '';
      const cell = add(board, 'div', piece, `cell ${piece}`);
      cell.classList.toggle('last', letterOf(column) + level === last);
      cell.classList.toggle('line', line.includes(letterOf(column) + level));
    });
  }
  if (!gravity) add(board, 'div');
  columns.forEach((_, column) => add(board, 'div', gravity ? column + 1 : letterOf(column), 'label'));
  board.setAttribute('aria-label', `The board after ${moves.length} moves`);
}

function sizeBoard() {
  const across = gravity ? width : width + 1;
  const rems = Math.min(3.4, 24 / Math.max(across, height));
  Object.assign(byId('board').style, {
    gridTemplateColumns: `repeat(${across}, minmax(0, 1fr))`,
    maxWidth: `${across * rems}rem`,
    fontSize: `${Math.max(0.5, 0.4 * rems)}rem`,
  });
}

function outcomeOf(game) {
  if (game.winner === null) return 'A draw';
  return `${game[game.winner]} wins as ${game.winner.toUpperCase()}${game.forfeit ? ' by forfeit' : ''}`;
}

const replay = {game: null, moves: [], step: 0, timer: null};

function describeStep() {
  const {game, moves, step} = replay;
  const sentences = [step === 0 ? 'The empty board.' :
      `Move ${step} of ${moves.length}${step <= game.opening ? ', from the given opening' : ''}: ` +
      `${pieceOfMove(step - 1)} plays ${moves[step - 1]}.`];
  if (step === moves.length) sentences.push(`${outcomeOf(game)}.`);
  if (step === moves.length && game.forfeit) {
    sentences.push(`To ${game[game.winner === 'x' ? 'o' : 'x']}: ${game.forfeit.reason}`);
  }
  return sentences.join(' ');
}

function goTo(wanted) {
  const {game, moves} = replay;
  const step = replay.step = Math.max(0, Math.min(wanted, moves.length));
  const made = moves.slice(0, step);
  drawBoard(made, step === moves.length ? game.line ?? [] : []);
  byId('step').value = step;
  byId('status').textContent = describeStep();
  byId('command').textContent = `inarow play ${match.game} --moves ${made.join(separator) || '-'}`;
}

function pause() {
  clearInterval(replay.timer);
  replay.timer = null;
  byId('play').textContent = 'Play';
}

function playOrPause() {
  if (replay.timer !== null) return pause();
  if (replay.step === replay.moves.length) goTo(0);
  byId('play').textContent = 'Pause';
  replay.timer = setInterval(() => {
    goTo(replay.step + 1);
    if (replay.step === replay.moves.length) pause();
  }, 600);
}

function jumpTo(step) {
  pause();
  goTo(step);
}

function openGame(number) {
  const game = replay.game = match.games[number];
  const [x, o] = [rowOf.get(game.x), rowOf.get(game.o)];
  replay.moves = game.moves === '' ? [] : game.moves.split(separator);
  byId('games').replaceChildren(...gamesOfPair.get(pairKey(x, o)).map((other, index) =>
      new Option(`Game ${index + 1}: ${outcomeOf(match.games[other])}`, other, false, other === number)));
  for (const marked of document.querySelectorAll('[aria-current]')) marked.removeAttribute('aria-current');
  for (const [row, column] of [[x, o], [o, x]]) {
    byId('cross').tBodies[0].rows[row].cells[column + 1].firstChild.setAttribute('aria-current', 'true');
  }
  byId('players').textContent = `X is ${game.x}. O is ${game.o}.`;
  byId('step').max = replay.moves.length;
  history.replaceState(null, '', `#game-${number + 1}`);  // so that a link can name a game
  jumpTo(replay.moves.length);
}

function openLinkedGame() {
  const linked = Number(location.hash.replace('#game-', '')) - 1;
  openGame(linked in match.games ? linked : gamesOfPair.get(pairKey(0, 1))[0]);
}

function connectControls() {
  byId('games').onchange = event => openGame(Number(event.target.value));
  byId('step').oninput = event => jumpTo(Number(event.target.value));
  byId('first').onclick = () => jumpTo(0);
  byId('back').onclick = () => jumpTo(replay.step - 1);
  byId('play').onclick = playOrPause;
  byId('next').onclick = () => jumpTo(replay.step + 1);
  byId('last').onclick = () => jumpTo(Infinity);
  addEventListener('hashchange', openLinkedGame);
  addEventListener('keydown', event => {
    const button = {Home: 'first', ArrowLeft: 'back', ArrowRight: 'next', End: 'last'}[event.key];
    if (!button || event.altKey || event.metaKey || event.target === byId('games')) return;
    event.preventDefault();
    byId(button).click();
  });
}

byId('terms').textContent = `${match.description}. ${match.standings.length} players, ` +
    `${match.games.length} games, ${match.games_per_pair} for each pair.`;
if (match.repeated_games * 10 > match.games.length) {
  byId('repeats').textContent =
      `${match.repeated_games} games repeat another move for move, so the intervals may be too narrow.`;
}
if (match.absent.length > 0) {
  byId('absent').textContent = `Took no part: ${match.absent.map(row => row.player).join(', ')}.`;
}
drawStandings();
drawCrossTable();
sizeBoard();
connectControls();
openLinkedGame();
