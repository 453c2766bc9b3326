"""From a case to data, a Paddle program and Paddle's own result. Only some modules here import Paddle."""
