# yaml-language-server: $schema=schema.json
version: 1
op: rnn
extends: also_float64
call: paddle._C_ops.rnn(x, pre_state, weight_list, sequence_length, dropout_state_in, dropout_prob, is_bidirec, input_size, hidden_size, num_layers, mode, seed, is_test)
pir: pd_op.rnn

dims: {steps: {min: 1, opt: 4, max: 6, real: [40]}, batch: {min: 1, opt: 3, max: 4, real: [16]}}

let:
  directions: 2 if is_bidirec else 1
  cells: num_layers * directions
  rows: hidden_size * (4 if mode == 'LSTM' else 3 if mode == 'GRU' else 1)
  # Each cell has a matrix for its input and one for its hidden state. The biases follow all the matrices.
  columns: "[hidden_size if k % 2 else input_size if k < 2 * directions else directions * hidden_size for k in range(2 * cells)]"

inputs:
  x: {dtype: float32, shape: {is: "[steps, batch, input_size]"}}
  pre_state:
    count: {is: 2 if mode == 'LSTM' else 1}
    dtype: {same_as: x}
    shape: {is: "[cells, batch, hidden_size]"}
    values: {range: [-1, 1]}
  weight_list:
    count: {is: 4 * cells}
    dtype: {same_as: x}
    shape: {is: "[rows, columns[item]] if item < 2 * cells else [rows]"}
    form: parameter
    # With larger weights, a long sequence is chaotic or overflows.
    values: {range: [-0.4, 0.4]}
  sequence_length: {dtype: int32, shape: [[batch]], values: {range: [1, steps]}, edges: [0, steps], optional: true}
  dropout_state_in: {dtype: uint8, shape: [[1]], values: {range: [0, 1]}}

attrs:
  mode: [LSTM, GRU, RNN_TANH, RNN_RELU]
  is_bidirec: [false, true]
  num_layers: [1, 2]
  input_size: [1, 5]
  hidden_size: [1, 3]
  # Dropout does nothing in inference.
  dropout_prob: [0.0, 0.5]
  seed: 0
  is_test: true

cases:
  - {x: {dtype: float64}}
  - {mode: LSTM, is_bidirec: false, num_layers: 1, hidden_size: 3, sequence_length: {dtype: int32}, case: {mode: static, precision: fp32}}
  - {mode: LSTM, is_bidirec: true, num_layers: 2, hidden_size: 3, sequence_length: {dtype: int32}, case: {mode: dynamic, precision: fp32}}
  - {mode: LSTM, is_bidirec: true, num_layers: 2, hidden_size: 3, sequence_length: null, case: {mode: dynamic, precision: fp32}}

require:
  # Infinities give NaN inside a step, and relu of NaN is not defined.
  - case.data != 'infinite' or mode != 'RNN_RELU'
